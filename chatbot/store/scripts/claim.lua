return claim()
