-- Keeps leased chats until a given time: a renewal, or with `let_go` a pause that nobody owns.
-- That can add failed tries, or take some off.
for _, claim in ipairs(given.claims) do
  if holds(given.queue, claim.chat, claim.token) then
    redis.call('ZADD', given.queue .. ':held', given.ends, claim.chat)
    if given.let_go then
      redis.call('HDEL', given.queue .. ':leases', claim.chat)
      for field, count in pairs({ [claim.chat] = given.own_faults, [calls_of(claim.chat)] = given.failed_calls }) do
        if count ~= 0 then
          redis.call('HINCRBY', given.queue .. ':tries', field, count)
        end
      end
    end
  end
end
