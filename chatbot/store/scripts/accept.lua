-- Stores updates, each once. Those of a person who is past their limit are dropped, with one notice.
local function admitted(update)
  if not update.pace then
    return update.item
  end
  local wait, rested = pace_wait(update.pace, update.at)
  if wait <= 0 then
    pace_take(update.pace, rested, update.at)
    return update.item
  end
  return redis.call('SET', update.pace.key .. ':told', '', 'NX', 'EX', 60) and update.notice
end

for _, update in ipairs(given.updates) do
  if write('SET', update.mark, '', 'NX', 'EX', given.remember) then
    local item = admitted(update)
    if item then
      push(given.queue, update.chat, item, given.now, false)
    end
  end
end
