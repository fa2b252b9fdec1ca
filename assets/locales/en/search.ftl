# The words that a search of the reference ignores in a question. "s" and "t" are the ends of "town's" and "can't".
search-stop-words =
    a about am an and any are as at be by can could d did do does doesn don for from get gets happen happens has have
    how i if in into is isn it its ll many me mean means much my of on or our re s should so t that the their them then
    there these they this to us ve was we what when where which who whose why with work works would you your
