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

local function push(queue, chat, item, now, background, quietly)
  write('RPUSH', queue .. ':items:' .. chat, item)
  redis.call('RPUSH', queue .. ':times:' .. chat, now)
  redis.call('ZADD', queue .. ':since', 'NX', now, chat)
  if not redis.call('ZSCORE', queue .. ':held', chat) then
    redis.call('ZADD', queue .. ':ready', 'LT', background and now + BACKGROUND or now, chat)
    if not quietly then
      redis.call('PUBLISH', queue, '')
    end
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

-- Leases the most urgent chats. Returns when the next hold ends, and each chat with its first items and tries.
local function claim()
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
end
