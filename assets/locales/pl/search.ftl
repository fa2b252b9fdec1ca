# The words that a search of the reference ignores in a question.
search-stop-words =
    a aby albo ale by być co czy czym da daje dla do dokąd dlaczego dzieje działa działają gdy gdzie i ich ile ilu ja
    jak jaka jaki jakie jako jego jej jest jeśli jeżeli już kiedy kogo kto która które który lub ma mają mam mamy mi
    mogę mogą możemy można mój moja moje musi muszę na nam o od oraz oznacza po przez przy robi robią robić są się sobie
    ta tak te tego tej to trzeba tym w we z za ze znaczy że żeby
