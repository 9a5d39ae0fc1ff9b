-- Moves what is due into its chat's queue. It waits as the item that it becomes, whose field `by` names the chat.
-- Returns the most that it moved from one source, and when the first source next has something due.
local moved = 0
for _, source in ipairs(given.sources) do
  local due = redis.call('ZRANGE', source.set, '-inf', given.now, 'BYSCORE', 'LIMIT', 0, given.most)
  for _, item in ipairs(due) do
    push(source.queue, cjson.decode(item)[source.by], item, given.now, true)
    write('ZREM', source.set, item)
  end
  moved = math.max(moved, #due)
end
return { moved, redis.call('ZRANGE', given.sources[1].set, 0, 0, 'WITHSCORES')[2] or false }
