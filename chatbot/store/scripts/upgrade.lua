-- Rewrites records in a newer format. One that has changed since it was read is left alone.
for _, change in ipairs(given.changes) do
  local value = redis.call('GET', change.key)
  if value and redis.sha1hex(value) == change.version then
    for _, command in ipairs(change.writes) do
      write(unpack(command))
    end
  end
end
