# Calendar Game (HDU 1079). A move takes a date to the next day, or to the same day of the next
# month if there is one. Whoever reaches 4 November 2001 wins, and whoever passes it loses. The
# statement does not bound the number of cases.

CASES = counted(1, 1000)
GOAL = (2001, 11, 4)


def days(year, month):
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return [31, 29 if leap else 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1]


def moves(date):
    year, month, day = date
    y, m = (year, month + 1) if month < 12 else (year + 1, 1)
    dates = [(year, month, day + 1) if day < days(year, month) else (y, m, 1)]
    if day <= days(y, m):
        dates.append((y, m, day))
    return [after for after in dates if after <= GOAL]


def read(input):
    year = input.int("year", 1900, 2001)
    month = input.int("month", 1, 12)
    day = input.int("day", 1, days(year, month))
    assert (year, month, day) <= GOAL
    return case(year, month, day)


def answer(game, year, month, day):
    return "YES" if game.wins() else "NO"
