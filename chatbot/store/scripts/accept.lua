-- Stores updates, each once.
for _, update in ipairs(given.updates) do
  if redis.call('SET', update.mark, '', 'NX', 'EX', given.remember) then
    push(given.queue, update.chat, update.item, given.now, false)
  end
end
