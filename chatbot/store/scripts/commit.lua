-- Finishes the first item of a leased chat, with everything that it caused, or does nothing at all.
-- Taking the item off its list is the mark that it was handled.
-- Lua does not roll back, so every check comes before the first write.
local queue, chat = given.queue, given.chat
local items = queue .. ':items:' .. chat

if not holds(queue, chat, given.token) or redis.call('LINDEX', items, 0) ~= ARGV[2] then
  return { 'lost' }
end
for key, version in pairs(given.versions) do
  local value = redis.call('GET', key)
  if (value and redis.sha1hex(value) or '') ~= version then
    return { 'conflict' }
  end
end

-- Each of these reads raises an error if the Redis key holds something of another type.
local PROBES = { ZADD = 'ZCARD', ZREM = 'ZCARD', LPUSH = 'LLEN', RPUSH = 'LLEN', LTRIM = 'LLEN', HINCRBY = 'HLEN' }
for _, command in ipairs(given.writes) do
  redis.call(PROBES[command[1]] or 'EXISTS', command[2])
end
for _, new in ipairs(given.pushes) do
  redis.call('LLEN', new.queue .. ':items:' .. new.chat)
  redis.call('ZCARD', new.queue .. ':ready')
  redis.call('ZCARD', new.queue .. ':held')
end

write('LPOP', items)
for _, command in ipairs(given.writes) do
  write(unpack(command))
end
for _, new in ipairs(given.pushes) do
  push(new.queue, new.chat, new.item, given.now, new.background)
end
if given.changed ~= '' then
  redis.call('PUBLISH', given.channel, given.changed)
end
redis.call('HDEL', queue .. ':tries', chat, calls_of(chat))
-- Pieces that took the first item's place share its time, and restored items have none.
local times = queue .. ':times:' .. chat
if redis.call('LLEN', times) > redis.call('LLEN', items) then
  redis.call('LPOP', times)
end
local since = redis.call('LINDEX', times, 0)
if since then
  redis.call('ZADD', queue .. ':since', since, chat)
else
  redis.call('ZREM', queue .. ':since', chat)
end

local rest = first_items(queue, chat)
if #rest == 0 then
  release(queue, chat)
end
return { 'done', rest }
