-- Shared by every script. A queue with the stem Q is made of:
--   Q:items:CHAT  a list, oldest first
--   Q:ready       chats with work that anyone may claim, the most urgent first
--   Q:held        chats that are leased or paused, by the time at which that ends
--   Q:leases      each leased chat's token
--   Q:tries       how often each chat's first item has failed: under CHAT by a fault on our side,
--                 and under `calls CHAT` because the chat service failed the call
--   Q:times:CHAT  when its items came, and Q:since each chat by the earliest of those
-- Q is also the channel on which workers hear of new work.

local BACKGROUND = 1e10 -- Added to a time, it sorts reminders after every live reply.

-- While a backup runs, this set exists, and gathers the Redis keys that it must read again.
local JOURNAL = 'codenames:journal'
local is_journalled = nil

local function write(command, key, ...)
  if is_journalled == nil then
    is_journalled = redis.call('EXISTS', JOURNAL) == 1
  end
  if is_journalled then
    redis.call('SADD', JOURNAL, key)
  end
  return redis.call(command, key, ...)
end

-- A pace's Redis key holds the time at which it is fully rested (the generic cell rate algorithm),
-- and the time at which it was last taken from.
local CLOCK_DOUBT = 10 -- Seconds by which calls can come out of order. More, and the clock has been put back.

local function pace_wait(pace, now)
  local stored, taken = string.match(redis.call('GET', pace.key) or '', '(%S+) (%S+)')
  local rested = math.max(now, tonumber(stored or 0))
  if tonumber(taken or 0) > now + CLOCK_DOUBT then
    rested = now
  end
  return rested - now - (pace.burst - 1) * pace.interval, rested
end

local function pace_take(pace, rested, now)
  local after = rested + pace.interval
  redis.call('SET', pace.key, string.format('%.4f %.4f', after, now), 'EX', math.ceil(after - now) + 60)
end

local function push(queue, chat, item, now, background)
  write('RPUSH', queue .. ':items:' .. chat, item)
  redis.call('RPUSH', queue .. ':times:' .. chat, now)
  redis.call('ZADD', queue .. ':since', 'NX', now, chat)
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

local function calls_of(chat)
  return 'calls ' .. chat
end

local function first_items(queue, chat)
  return redis.call('LRANGE', queue .. ':items:' .. chat, 0, 15)
end

local given = cjson.decode(ARGV[1])
