-- Moves due alarms into their chats' inboxes. An alarm is stored as the update that it becomes.
local due = redis.call('ZRANGE', given.alarms, '-inf', given.now, 'BYSCORE', 'LIMIT', 0, given.most)
for _, alarm in ipairs(due) do
  push(given.queue, cjson.decode(alarm).address, alarm, given.now, true)
  write('ZREM', given.alarms, alarm)
end
return #due
