cr-ref-set-up =
        Każdy ma 50 Zdrowia Psychicznego i potasowaną talię z 6 Wyznawców, 2 Zbirów i 2 Wtajemniczonych. Pozostali Wtajemniczeni tworzą stos dostępny dla wszystkich.
        Kolejne 66 kart to wspólna talia, która leży obrazkiem do góry, tak by było widać górną kartę. Dwóch graczy dzieli rząd 5 Dostępnych kart. Przy trzech lub czterech między sąsiadami leżą po 3.
        Pierwszy gracz zaczyna z 3 kartami, ostatni z 5, a pozostali z 4. Tury biegną zgodnie z ruchem wskazówek zegara.
    .ruling = Instrukcja daje pierwszą turę temu, kto ostatnio popadł w obłęd. Aplikacja losuje, chyba że wolicie wybrać sami.
    .see = turn neighbours
cr-ref-turn =
        Zagrywaj karty i używaj ich zdolności w dowolnej kolejności, każdej raz. Lokacja z wcześniejszej tury działa w każdej następnej. Żadna zdolność nie jest obowiązkowa.
        Na koniec odrzuć Istoty, Artefakty i resztę ręki, po czym dociągnij 5 kart. Gdy talia się skończy, utwórz nową z potasowanych kart odrzuconych.
        Niewydana Moc, niezadana utrata i straty Lokacji przepadają.
    .see = loss power abilities
cr-ref-sanity =
        Zdrowie Psychiczne zaczyna się od 50 i nie ma górnej granicy. Przy 0 gracz od razu odpada.
        Na panelu dotknij lub przytrzymaj − i +. Kolejne dotknięcia jednego panelu cofa się jednym krokiem. Przytrzymany − zatrzymuje się na 1.
    .see = loss elimination
cr-ref-loss =
        Utratę Zdrowia Psychicznego przydzielasz graczowi, Lokacjom albo po części jednemu i drugim, o ile pozwalają na to osłony.
        Zbierz ją klawiszami z liczbami. Aplikacja proponuje podział, który odbiera graczowi najwięcej Zdrowia, a jeśli żaden go nie odbiera, ten, który niszczy najwięcej osłon.
        Aby podzielić inaczej, dotknij Lokacji tego gracza. Także − na jego panelu zużywa zebraną utratę.
    .see = shields locations neighbours
cr-ref-power =
        Moc Przyzywania sumuje się przez całą turę. Płacisz nią koszt Dostępnych kart, od razu lub po trochu. Reszta przepada.
        Zdobyta karta trafia na twój stos kart odrzuconych. Jeśli nie był to Wtajemniczony, uzupełnij jej miejsce ze wspólnej talii.
    .see = turn ending
cr-ref-locations =
        Lokacja zostaje w grze z tury na turę. Ulega zniszczeniu, gdy w jednej turze straci całe swoje Zdrowie Psychiczne; mniejsza strata znika z końcem tury.
        Zdolność Zniszczenia Lokacji nie wymaga utraty i omija każdą osłonę. Zniszczona Lokacja trafia na stos kart odrzuconych właściciela.
        Gdy Wypierasz własną Lokację, zdejmij ją z panelu przyciskiem Zniszcz, a kartę odłóż do pudełka.
    .see = shields loss
cr-ref-shields =
        Dopóki masz Świątynię, przeciwnicy nie odbiorą ci Zdrowia Psychicznego.
        Dopóki masz Nexus, nie zadadzą utraty żadnej twojej Lokacji, która nie jest Nexusem, także Świątyni.
        Żadna z osłon nie zatrzymuje zdolności Zniszczenia Lokacji.
    .ruling = Sam Nexus nie osłania właściciela, choć instrukcja przedstawia oba symbole jako tarcze gracza. Jeśli gracie inaczej, dodaj go jako „Świątynia i Nexus”.
    .see = locations loss
cr-ref-prerequisites =
        Zdolność może wymagać innej twojej karty w grze: danego koloru (żółtej, fioletowej, zielonej lub czarnej) albo typu (Istoty, Artefaktu lub Lokacji).
        Może też wymagać, by w tej turze ktokolwiek odrzucił kartę z ręki albo by jakaś karta została Wyparta. Przy dwóch Warunkach trzeba spełnić oba.
        Karta nigdy nie spełnia własnego Warunku, ale jedna może spełnić Warunki wielu innych.
    .see = abilities abjure
cr-ref-abilities =
        Zdolności każą wybranemu graczowi dociągać lub odrzucać karty, Wypierają kartę, odzyskują Wypartą, dają Moc Przyzywania, zmieniają Zdrowie Psychiczne albo niszczą Lokację.
        Jeśli zdolność każe dociągnąć i odrzucić, robi to jeden gracz, w tej kolejności.
        Z dwóch zdolności połączonych podwójną strzałką można użyć tylko jednej.
    .see = prerequisites abjure power loss
cr-ref-abjure =
        Wypierając, odkładasz do pudełka kartę o koszcie najwyżej 6: z ręki, ze stosu kart odrzuconych albo z Dostępnych kart. Miejsce Dostępnej karty uzupełnij ze wspólnej talii, chyba że był to Wtajemniczony.
        Zdolność, pod którą widnieje symbol Wypierania ze strzałką, po użyciu od razu Wypiera własną kartę.
        Zdobycie Wypartej Karty pozwala położyć na wierzchu swojej talii kartę Wypartą w tej turze.
    .see = abilities prerequisites
cr-ref-neighbours =
        Zdobywasz i Wypierasz karty tylko z dwóch rzędów obok siebie, a twoje zdolności sięgają tylko ciebie i sąsiadów.
        Utrata Zdrowia Psychicznego trafia obu sąsiadów i dla każdego dzielisz ją osobno.
    .ruling = Każdy sąsiad dostaje całą utratę. Zasada mówi o obu, choć przykład wymienia jednego.
    .see = loss elimination
cr-ref-elimination =
        Karty wyeliminowanego gracza trafiają do pudełka razem z dwoma rzędami Dostępnych kart obok niego. Jego sąsiedzi sąsiadują odtąd ze sobą.
        Dwaj ostatni gracze mają między sobą 6 Dostępnych kart i zadają utratę tylko raz.
    .ruling =
        Między nowych sąsiadów trafiają 3 nowe Dostępne karty, jak na rysunku w instrukcji; jej tekst można odczytać jako rozdanie ich graczom.
        Utrata zebrana przed eliminacją nie przechodzi na nowego sąsiada.
        Gdy obaj sąsiedzi odpadają naraz, znikają wszystkie cztery rzędy i wykłada się dwa nowe.
    .see = neighbours ending
cr-ref-ending =
        Wygrywa ostatni gracz, któremu zostało Zdrowie Psychiczne.
        Jeśli wcześniej skończy się wspólna talia, wygrywa najwyższe Zdrowie, przy remisie większa liczba posiadanych kart, a przy kolejnym remisie nikt. Wskaż to aplikacji w menu.
        Wynik liczy zapisane gry między tymi samymi imionami, niezależnie od miejsc. Dotknij wyniku na ekranie końcowym, by go poprawić: następne gry zachowają poprawkę.
    .ruling = Gra kończy się, gdy tylko wspólna talia się wyczerpie, bez dogrywania tury.
    .see = elimination
cr-ref-practice =
        Gra próbna to pojedynek bez kart. Każda tura losuje jedną z dziesięciu wymyślonych przez nas rąk: trochę utraty, trochę Mocy, czasem Zdrowie lub Lokację. Żadna nie powtarza prawdziwej karty.
        Wszystko działa jak w prawdziwej grze. Gry próbne nie liczą się do wyniku prawdziwych.
    .see = turn loss
