-- Returns the places, from 1, of the commands that this user may not run or this server lacks. It runs none.
local refused = {}
for place, command in ipairs(given.commands) do
  local exists, is_allowed = pcall(redis.acl_check_cmd, unpack(command))
  if not (exists and is_allowed) then
    refused[#refused + 1] = place
  end
end
return refused
