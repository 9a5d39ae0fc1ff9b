-- Takes one send from every limit, or from none. Returns the seconds to wait.
-- Each key holds the time at which its limit is fully rested (the generic cell rate algorithm).
local wait, rested = 0, {}
for i, pace in ipairs(given.paces) do
  rested[i] = math.max(given.now, tonumber(redis.call('GET', pace.key) or 0))
  wait = math.max(wait, rested[i] - given.now - (pace.burst - 1) * pace.interval)
end
if wait > 0.001 then
  return tostring(wait)
end
for i, pace in ipairs(given.paces) do
  local after = rested[i] + pace.interval
  redis.call('SET', pace.key, string.format('%.4f', after), 'EX', math.ceil(after - given.now) + 60)
end
return '0'
