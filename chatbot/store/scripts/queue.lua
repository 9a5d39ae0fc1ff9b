-- Shared by every script. A queue with the stem Q is made of:
--   Q:items:CHAT  a list, oldest first
--   Q:ready       chats with work that anyone may claim, the most urgent first
--   Q:held        chats that are leased or paused, by the time at which that ends
--   Q:leases      each leased chat's token
-- Q is also the channel on which workers hear of new work.

local BACKGROUND = 1e10 -- Added to a time, it sorts reminders after every live reply.

local function push(queue, chat, item, now, background)
  redis.call('RPUSH', queue .. ':items:' .. chat, item)
  if not redis.call('ZSCORE', queue .. ':held', chat) then
    redis.call('ZADD', queue .. ':ready', 'LT', background and now + BACKGROUND or now, chat)
    redis.call('PUBLISH', queue, '')
  end
end

local function holds(queue, chat, token)
  return redis.call('HGET', queue .. ':leases', chat) == token
end

local function release(queue, chat)
  redis.call('HDEL', queue .. ':leases', chat)
  redis.call('ZREM', queue .. ':held', chat)
end

local function first_items(queue, chat)
  return redis.call('LRANGE', queue .. ':items:' .. chat, 0, 15)
end

local given = cjson.decode(ARGV[1])
