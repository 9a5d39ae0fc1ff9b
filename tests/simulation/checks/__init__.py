"""What must hold after every step. Each check has its own error, so a planted fault can name one."""


class Broken(AssertionError):
    pass


class MoveAstray(Broken):
    pass


class KeyLeaked(Broken):
    pass


class ReminderMissing(Broken):
    pass


class TablesWrong(Broken):
    pass


class QueueStuck(Broken):
    pass


class RecordWrong(Broken):
    pass


class GuestAstray(Broken):
    pass


class Intrusion(Broken):
    pass


class MatchAstray(Broken):
    pass
