cla-ref-round =
        Runda ma cztery fazy: Inicjatywy, Akcji Ludzi, Zagrożenia i Akcji Demonów.
        W Fazie Akcji strona aktywuje wojowników po kolei. Każdy może się ruszyć i walczyć, w dowolnej kolejności, ale nie może przedzielić ruchu walką.
        Reguła specjalna scenariusza jest ważniejsza od ogólnej.
    .see = initiative movement combat destiny
cla-ref-initiative =
        Ludzie rzucają kością za każdego wojownika w grze i jedną więcej z Berłem Przywódcy, po czym dają każdemu po jednej. Zbędna kość przepada. Wojownik, który czeka na kość, zachowuje swoje talenty.
        Kość wskazuje linię na karcie, a ta określa ruch (RCH), atak (ATK) i obronę (OBR) do następnej Inicjatywy.
        Zaznaczone kości to tylko rada: wyczerpują najmniej wojowników i dają najwyższe liczby.
    .see = exhaustion gifts blessed
cla-ref-exhaustion =
        Wojownik, który dostaje kość zablokowanej linii, jest w tej rundzie Wyczerpany: RCH 0, ATK 0, OBR 3. Nie ma talentów, Darów ani Przedmiotów poza Berłem.
        Reguły specjalne i karty Przewagi nadal zmieniają jego statystyki.
        Utrata bieżącej linii w walce nie wyczerpuje.
    .ruling = Jeśli taka premia podnosi jego RCH lub ATK powyżej 0, może z niej skorzystać. Premie z Darów go omijają.
    .see = initiative healing
cla-ref-gifts =
        Każdy Dar pokazuje kość. W rundzie, w której Odkupiciel ma tę kość i nie jest Wyczerpany, może go użyć.
    .ruling = Dar jest dostępny raz w takiej rundzie, od chwili przydzielenia wszystkich kości. Właściwy moment podaje jego karta.
    .see = cards exhaustion
cla-ref-blessed =
        Raz na scenariusz, po przydzieleniu kości, Błogosławiony może wesprzeć jednego wojownika: ten dostaje +1 RCH albo +2 ATK do końca Fazy Akcji. Jeśli jego bieżąca linia jest zablokowana, zostaje wyleczona.
    .ruling = Może wybrać siebie. Można to zrobić do pierwszego ataku lub kafla w rundzie.
    .pages = 15
    .see = healing talents
cla-ref-healing =
        Leczenie odblokowuje linię. Jeśli to linia z kością wojownika, od razu przestaje on być Wyczerpany.
    .see = exhaustion wounds
cla-ref-movement =
        Przejście na połączony kafel kosztuje 1 RCH. Kafel mieści po trzech wojowników każdej strony.
        Blokowanie: kafel można opuścić tylko wtedy, gdy swoich jest na nim co najmniej tylu, ilu wrogów.
        Eksplorują tylko Ludzie. Za 1 RCH, z zachowaniem Blokowania, wojownik bierze wierzchni kafel; grający Demonami dokłada go tak, by dało się wejść, i działa jego efekt. Jeśli na mapie nie zostało niezbadane przejście, odrzuć kafel i pociągnij inny.
    .ruling = Wyczerpany wojownik nadal liczy się przy Blokowaniu.
    .pages = 11–12
    .see = talents tiles
cla-ref-tiles =
        Schowek: działa według scenariusza albo wcale.
        Żarłoczny Tunel: każde trafienie w walce zadaje tu dwa obrażenia. Granat nie jest podwajany.
        Ciasny Tunel: po jednym wojowniku na stronę. Pokój z Pentagramem i Wyjście: po pięciu.
        Zalany Tunel: wejście kończy ruch, a wyjście kosztuje cały RCH.
        Tunel z Pułapką: jeden rzut dla pierwszego wchodzącego. 1: nic. 2–3: obrażenie. 4: koniec ruchu. 5: pojawia się Troglodyta. 6: dwa obrażenia.
        Demoniczny Mechanizm: po pierwszym wejściu jedna kość więcej w następnej Fazie Zagrożenia.
        Legowisko: tu zawsze można wystawiać Troglodytów.
        Dziura w ziemi: Demony kładą żeton Dziury na innym kaflu. Za 1 RCH Troglodyta przechodzi między Dziurami, nie zważając na Blokowanie ani Imponujących.
    .ruling = Ochroniarz nie przejmuje obrażeń z Tunelu z Pułapką, bo nie są trafieniami.
    .pages = 24
    .see = movement wounds
cla-ref-combat =
        Atakujący wybiera cel na swoim kaflu i rzuca kością za każdy punkt ATK. Każdy wynik nie niższy od OBR celu to trafienie. OBR nigdy nie przekracza 6.
        Wszyscy Troglodyci na kaflu są jednym celem.
        Garłacz i Granat sięgają sąsiedniego kafla, jeśli łączy je przejście. Aplikacja nie wie, kto gdzie stoi, więc zasięg oceniasz ty.
    .ruling = Troglodyci atakujący jednego wojownika mogą rzucać razem. Twardziel jest osobnym celem, bo ma inną OBR, i korzysta z premii Troglodytów. OBR nie spada poniżej 1.
    .pages = 13
    .see = wounds talents
cla-ref-wounds =
        Każde trafienie zabija jednego Troglodytę na kaflu.
        Każde trafienie w Demona to rana; ginie on, gdy rany dorównają Żywotności.
        Każde trafienie w wojownika Ludzi blokuje linię wybraną przez jego gracza. Po utracie wszystkich sześciu ginie on razem ze swoimi Przedmiotami.
    .pages = 13
    .see = exhaustion healing tiles
cla-ref-talents =
        Rozszalały: każdą kość walki, która nie trafiła, rzuca się jeszcze raz.
        Ochroniarz: może przyjąć dowolne trafienie w sojusznika ze swojego kafla. W aplikacji wskaż wtedy linię na jego karcie.
        Nieuchwytny: nie podlega Blokowaniu.
        Imponujący: może zatrzymać wrogów na swoim kaflu, chyba że uchodzą Dziurą. Wobec Nieuchwytnego oba talenty się znoszą i decyduje zwykłe Blokowanie.
        Wyczerpany wojownik nie ma talentów.
    .ruling = W Żarłocznym Tunelu oba obrażenia z jednego trafienia otrzymuje ten sam wojownik. Rozszalały zawsze przerzuca. Nieuchwytny znosi talent Imponujący tylko dla siebie, nie dla towarzyszy.
    .pages = 15
    .see = blessed movement
cla-ref-destiny =
        Demony rzucają trzema kośćmi, czasem większą liczbą, i umieszczają wszystkie. Dopiero wtedy pola działają. Czerwone pole działa raz na fazę, czarne dowolnie często.
        Cisza przed burzą (jedna kość): następnym razem o kość więcej.
        Głos z otchłani (same parzyste albo same nieparzyste): 2 PZ za kość.
        Piekielna szybkość (dwie nieparzyste): Troglodyci mają +1 RCH w najbliższej Fazie Akcji. Zaostrzone szpony (dwie parzyste): są w niej Rozszalali.
        Imię ich Legion (parzysta i nieparzysta): Troglodyci mają +1 OBR do następnej Fazy Zagrożenia, a jeśli Ludzie któregoś zabiją, Demony zyskują 2 PZ.
        Mroczne Przeznaczenie (3 lub więcej): karta Wydarzenia za kość.
        Pokusa krwi: można wystawiać na kafle z Ludźmi. Kopiące Monstra: nie trzeba niezbadanego przejścia. Przy obu nadaje się każdy kafel.
        Opór jest bezcelowy: do następnej Fazy Zagrożenia Nieuchwytni są Troglodyci, a żaden z Ludzi.
        Pułapka: wojownik wybrany przez Demony otrzymuje trafienie.
    .ruling = Cztery ostatnie pola przyjmują dowolne kości o sumie 7, 11, 9 oraz 12 lub więcej. Ta kolejność to domysł, więc aplikacja prosi o potwierdzenie.
        Kość trzeba umieścić, dopóki pasuje do jakiegoś pola; inaczej się ją odkłada. Mroczne Przeznaczenie przyjmuje kilka kości naraz. Użycia czarnego pola się sumują, ale na Głosie z otchłani nie mogą leżeć naraz kości parzyste i nieparzyste. Rzut ma najwyżej 12 kości.
    .see = muster cards
cla-ref-muster =
        Po rozpatrzeniu Planszy Przeznaczenia Troglodyta kosztuje 1 PZ, a Demon 5. Punkty można oszczędzać.
        Nowi wojownicy potrzebują kafla z niezbadanym przejściem, bez Ludzi i z wolnym miejscem. Działają w tej samej rundzie.
        Większość scenariuszy pozwala na dwa Demony w grze, nigdy naraz.
    .ruling = Liczbę Troglodytów ogranicza 11 figurek. 20 żetonów nie ogranicza liczby PZ.
    .see = destiny tiles
cla-ref-cards =
        Ludzie ciągną karty Przewagi na początku gry, a później tylko wtedy, gdy każe scenariusz. Demony ciągną Wydarzenia z Mrocznego Przeznaczenia i mogą mieć ich dowolnie dużo. Karta mówi, kiedy ją zagrać.
        Przedmiot zostaje przy swoim wojowniku przez całą grę.
        Instrukcja nie podaje treści kart, więc każdą składasz raz z efektów albo stosujesz efekt jednorazowy. Karty na ręce zostają przy graczach.
    .see = gifts corrections
cla-ref-abilities =
        Instrukcja podaje trzy: na kaflu Władcy Dusz nie może stać Troglodyta, Demon Okrucieństwa nie wchodzi do Pokoju z Pentagramem, a pierwszy powalony Opętany dołącza do Ludzi. Te są wbudowane.
        Pozostałe są tylko na kartach Demonów. Potwierdzasz je raz dla każdego Demona, a potem stosuje je aplikacja. Pyta, gdy któraś zależy od położenia figurek.
    .ruling = Zdolność działająca w każdej Fazie Zagrożenia poprzedza rzut Przeznaczenia. Troglodyta, który chroni, przejmuje jedno trafienie. To, czego nie ma na liście, jest jednorazowym efektem.
    .see = talents muster
cla-ref-solo =
        To nasza zasada domowa, a nie wydawcy. Aplikacja ocenia każdy sposób rozmieszczenia Kości Przeznaczenia i wydania PZ według szans w atakach, które po nim nastąpią, i wybiera najlepszy. Pyta o mapę tylko wtedy, gdy odpowiedź zmieniłaby jej wybór.
        Wystawianie: zapełnij dozwolony kafel najbliższy Ludziom, potem następny. W Rytuale licz odległość do Pieczęci.
        Ruch: zacznij od wojownika najbliższego celu i idź najkrótszą drogą, także przez Dziurę. Remis rozstrzyga to, kto jest wyżej na liście. Obowiązują Blokowanie i Wielkość tunelu.
        Atak: kto zaczyna na kaflu z Ludźmi, atakuje, a potem się rusza; pozostali odwrotnie. Celem jest ten na jego kaflu, kto jest najwyżej na liście.
        Każdy nowy kafel układaj tak, by zostało najwięcej niezbadanych przejść. Kość D10 kładź na przejściu najbliższym wojownikom Demonów, a żeton Dziury na kaflu z największą liczbą Ludzi.
        Karty Wydarzeń leżą odkryte. Zagraj każdą, gdy tylko pozwala na to jej tekst, przeciw temu, kto jest najwyżej na liście.
    .ruling = W scenariuszu Uderzaj tam, gdzie boli aplikacja kupuje Troglodytów tylko na kafle wskazane przez artefakt.
    .see = destiny muster movement
cla-ref-survivors =
        Ludzie wygrywają, gdy dwóch wojowników dotrze do Wyjścia, a Demony, gdy zginą wszyscy. Inny wynik to remis.
        Po każdym zbadaniu przejścia z kością Powiewu jej wynik rośnie o jeden, a Demony przenoszą ją na przejście nowego kafla lub najbliższego, który je ma.
        Wojownik na Wyjściu opuszcza grę, a wojownicy Demonów nie mogą tam wejść. Każdy Schowek daje Ludziom kartę Przewagi.
    .ruling = Wyjściem jest kafel odkryty przez przejście z kością, gdy ta pokazuje 10.
    .see = movement hurts
cla-ref-invasion =
        Schowek, jeden z czterech ostatnich kafli, to szyb. Wojownik, który tam dotrze, zakłada ładunki i odpala je, jeśli następną rundę zacznie bez Wyczerpania. Każdy inny wynik to wygrana Demonów.
    .ruling = Musi nadal stać na tym kaflu. Rozstrzyga się to po przydzieleniu kości, a leczenie przed pierwszą akcją się liczy.
    .see = exhaustion blessed
cla-ref-hurts =
        Kość D10 prowadzi poszukiwania tak jak Powiew. Gdy pokaże 8, następnym kaflem jest Pokój z Pentagramem z Władcą Dusz. Troglodyci nie mogą tam wejść. Jego śmierć daje wygraną Ludziom.
        Na każdym innym nowym kaflu Demony mogą postawić Troglodytów po 1 PZ, a Schowek daje dwóch za darmo.
    .ruling = Pokojem jest kafel odkryty przez przejście z kością, gdy ta pokazuje 8. Władca Dusz nic nie kosztuje.
    .see = survivors muster
cla-ref-ritual =
        Odkupiciel nie jest tu wojownikiem. Kość zaczyna od 1 i rośnie po każdej turze Ludzi poza pierwszą; przy 10 Ludzie wygrywają.
        Troglodyta wchodzący do jego pokoju zabiera Pieczęć z przejścia, rzuca kością, dodaje 2 za każdą zdobytą Pieczęć i znika. Suma 10 zabija Odkupiciela: 6 przy dwóch Pieczęciach, 4 lub więcej przy trzech.
        Pierwsza Pieczęć pozwala Ludziom wyleczyć linię, druga czyni ich Imponującymi, a trzecia daje +1 ATK.
        Demony nie wchodzą do pokoju, a Kopiące Monstra są niedostępne.
    .ruling = Tura Ludzi kończy się z ich Fazą Akcji. Rytuał trwa nawet po śmierci wszystkich wojowników. Przejście bez Pieczęci też daje rzut.
    .see = talents healing
cla-ref-possessed =
        Każdy Schowek wprowadza Opętanego, którego przedstawia wolna figurka Skazańca. Pierwszy powalony dołącza do Ludzi z jedną linią zablokowaną przez grającego Demonami i nie działa w tej rundzie. Jeśli jego kafel jest pełny, przechodzi na najbliższy. Drugi kończy grę.
    .ruling = Dopóki nie dostanie kości, ma 0, 0, 3 i żadnych talentów.
    .see = wounds
cla-ref-dares =
        Każdy wojownik niesie zakryty żeton, a jeden z nich to prawdziwy łup. W Fazie Inicjatywy dwaj wojownicy na jednym kaflu mogą się wymienić. Żeton zabitego zostaje na miejscu i można go wziąć w zamian za swój na początku lub końcu ruchu.
        Schowki to wyjścia. Prawdziwy łup na jednym z nich daje wygraną Ludziom, każdy inny wynik Demonom.
    .ruling = Wojownik, który odkrył fałszywy żeton, opuszcza grę. Ten, który go nie odkrywa, może zostać.
    .see = movement
cla-ref-auction =
        Na korzyść Demonów: cieńsza talia Wydarzeń albo 3 dodatkowe PZ. Na korzyść Ludzi: dodatkowa karta Przewagi albo dodatkowy Dar.
        W licytacji gracze schodzą od 21, a kto da najmniej, gra Ludźmi z drużyną tej wartości. Odkupiciel jest darmowy. Dar kosztuje 2 (najwyżej cztery), Brutal lub Najemnik 3 (po dwóch), Przedmiot 2, a losowa karta Przewagi 1.
    .ruling = Wyrównanie przewagi dochodzi ponad ofertę. W scenariuszu bez walczącego Odkupiciela nie ma ani jego, ani Darów. „Opętani” wymagają dwóch wolnych Skazańców. Nikt nie nosi dwóch takich samych Przedmiotów. Instrukcja pokazuje pięć z sześciu kart Przedmiotów, więc szóstą potwierdzasz.
    .see = cards gifts
cla-ref-corrections =
        „Popraw stół” zmienia każdy licznik, linię, kość i modyfikator, a także kończy grę, której nie da się dograć. Każdy krok można cofnąć.
        O to, czego nie podaje instrukcja, aplikacja pyta raz, gdy jest to potrzebne, i zapisuje w Moim pudełku.
    .ruling = Przyjmujemy, że obie karty wojowników jednego rodzaju są takie same.
    .see = cards
