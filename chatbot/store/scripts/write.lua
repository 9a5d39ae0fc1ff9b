-- Makes writes that need no check. They go through a script so that a running backup hears of them.
for _, command in ipairs(given.writes) do
  write(unpack(command))
end
