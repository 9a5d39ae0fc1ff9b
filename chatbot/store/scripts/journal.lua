-- Starts a backup's journal, unless one is running.
if redis.call('EXISTS', JOURNAL) == 1 then
  return 0
end
redis.call('SADD', JOURNAL, '')
return redis.call('EXPIRE', JOURNAL, given.patience)
