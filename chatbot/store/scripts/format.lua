-- Raises the store's format marker to that of this release. Returns the marker as it was.
local stored = redis.call('GET', given.key)
if not stored or tonumber(stored) < given.format then
  redis.call('SET', given.upgrading, '')
  redis.call('SET', given.key, given.format)
end
return stored
