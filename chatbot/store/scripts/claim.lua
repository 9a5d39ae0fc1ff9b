-- Leases the most urgent chats. Returns when the next hold ends, and each chat with its first items.
local queue, claims = given.queue, {}
local ended = redis.call('ZRANGE', queue .. ':held', '-inf', given.now, 'BYSCORE', 'LIMIT', 0, 100, 'WITHSCORES')
for i = 1, #ended, 2 do
  release(queue, ended[i])
  redis.call('ZADD', queue .. ':ready', ended[i + 1], ended[i])
end
for _, chat in ipairs(redis.call('ZRANGE', queue .. ':ready', 0, given.most - 1)) do
  redis.call('ZREM', queue .. ':ready', chat)
  local items = first_items(queue, chat)
  if #items > 0 then
    redis.call('ZADD', queue .. ':held', given.ends, chat)
    redis.call('HSET', queue .. ':leases', chat, given.token)
    claims[#claims + 1] = { chat, items }
  end
end
return { redis.call('ZRANGE', queue .. ':held', 0, 0, 'WITHSCORES')[2] or false, claims }
