-- Takes one send from every limit, or from none. Returns the seconds to wait.
local longest, rested = 0, {}
for i, pace in ipairs(given.paces) do
  local wait
  wait, rested[i] = pace_wait(pace, given.now)
  longest = math.max(longest, wait)
end
if longest > 0.001 then
  return tostring(longest)
end
for i, pace in ipairs(given.paces) do
  pace_take(pace, rested[i], given.now)
end
return '0'
