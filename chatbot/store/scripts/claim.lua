-- Leases the most urgent chats. Returns when the next hold ends, and each chat with its first items and tries.
local queue, claims = given.queue, {}
local held = queue .. ':held'

-- After the clock is put back, a hold ends further off than any can. It is brought within its limit.
local far = redis.call('ZRANGE', held, given.ends + 1, '+inf', 'BYSCORE', 'LIMIT', 0, 1000, 'WITHSCORES')
for i = 1, #far, 2 do
  if redis.call('HEXISTS', queue .. ':leases', far[i]) == 1 then
    redis.call('ZADD', held, given.ends, far[i])
  elseif tonumber(far[i + 1]) > given.now + given.longest_pause + 1 then
    redis.call('ZADD', held, given.now, far[i])
  end
end

local ended = redis.call('ZRANGE', held, '-inf', given.now, 'BYSCORE', 'LIMIT', 0, 100, 'WITHSCORES')
local suspects = 0
for i = 1, #ended, 2 do
  -- A lease that ran out is a failed try: the item may be what froze or killed its worker.
  local has_lapsed = given.counts_lapses and redis.call('HEXISTS', queue .. ':leases', ended[i]) == 1
  local tries = has_lapsed and redis.call('HINCRBY', queue .. ':tries', ended[i], 1) or 0
  release(queue, ended[i])
  if tries >= 3 then -- Suspects go a second apart, so that the culprit takes no other with it.
    suspects = suspects + 1
    redis.call('ZADD', held, given.now + suspects, ended[i])
  else
    redis.call('ZADD', queue .. ':ready', ended[i + 1], ended[i])
  end
end
for _, chat in ipairs(redis.call('ZRANGE', queue .. ':ready', 0, given.most - 1)) do
  redis.call('ZREM', queue .. ':ready', chat)
  local items = first_items(queue, chat)
  if #items > 0 then
    redis.call('ZADD', held, given.ends, chat)
    redis.call('HSET', queue .. ':leases', chat, given.token)
    local own_faults, failed_calls = unpack(redis.call('HMGET', queue .. ':tries', chat, calls_of(chat)))
    claims[#claims + 1] = { chat, items, tonumber(own_faults or 0), tonumber(failed_calls or 0) }
  end
end
return { redis.call('ZRANGE', held, 0, 0, 'WITHSCORES')[2] or false, claims }
