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

-- A chat that has a new address keeps to its old inbox while that has work, so its updates stay in order.
local function inbox_of(chat)
  local old = redis.call('GET', given.queue .. ':route:' .. chat)
  local items = given.queue .. ':items:'
  return old and redis.call('EXISTS', items .. old) == 1 and redis.call('EXISTS', items .. chat) == 0 and old or chat
end

for _, update in ipairs(given.updates) do
  if update.moved then
    redis.call('SET', given.queue .. ':route:' .. update.moved.new, update.moved.old, 'EX', given.remember)
  end
  if write('SET', update.mark, '', 'NX', 'EX', given.remember) then
    local item = admitted(update)
    if item then
      push(given.queue, inbox_of(update.chat), item, given.now, false, given.token)
    end
  end
end

-- An idle worker in the caller's process gets a chat at once. The others hear only of what is left.
if given.token then
  local claimed = claim()
  if redis.call('EXISTS', given.queue .. ':ready') == 1 then
    redis.call('PUBLISH', given.queue, '')
  end
  return claimed
end
