# The words of a reply to a question. A language model wrote them.
# The longest entry at a word counts. An entry may stand in several lists.

"yes": [tak, t, no tak, jasne, no jasne, pewnie, no pewnie, oczywiście, naturalnie, owszem, zdecydowanie, na pewno,
  jak najbardziej, potwierdzam, potwierdź, zatwierdzam, zatwierdź, akceptuję, zgoda, zgadzam się, zrób to, wykonaj, dawaj,
  śmiało, kontynuuj, poproszę, jestem pewien, jestem pewna, czemu nie, 👍, ✅]
approvals: [ok, okej, dobrze, no dobrze, dobra, no dobra, w porządku, zgadza się, dokładnie, właśnie, racja, poprawnie,
  świetnie, super, idealnie, doskonale, pasuje, może być, niech będzie, spoko, nie ma problemu, bez problemu, mhm, 👌]
"no": [nie, "n", nigdy, ani, skądże, w żadnym razie, w żadnym wypadku, nie ma mowy, lepiej nie, raczej nie, oczywiście że nie,
  żaden, żadna, żadne, nic, coś innego, nie rób tego, nie chcę, 👎, ❌]
cancels: [anuluj, anulować, przerwij, stop, przestań, koniec, nieważne, zapomnij, zostaw, zostaw to, daj spokój, odpuść,
  rezygnuję, mniejsza o to, nie trzeba, nie teraz, nie dzisiaj, już nie, jednak nie, innym razem, może później,
  rozmyśliłem się, rozmyśliłam się, zmieniłem zdanie, zmieniłam zdanie]
changes: [źle, zły, zła, złe, błąd, pomyłka, pomyliłem się, pomyliłam się, nie tak, nie zgadza się, zmień, zmienić, popraw,
  inny, inna, inne, inaczej, jednak, raczej, lepiej, zamiast, właściwie, to znaczy, miało być, chodziło mi o,
  zmieniłem zdanie, zmieniłam zdanie]
stalls: [czekaj, poczekaj, zaczekaj, proszę poczekać, chwila, chwilę, chwileczkę, moment, momencik, sekunda, sekundkę, zaraz,
  jeszcze nie, sprawdzę, sprawdzam, muszę sprawdzić, niech sprawdzę, niech pomyślę, zastanowię się, hm, hmm, może,
  być może, chyba, chyba tak, prawdopodobnie, nie wiem, nie jestem pewien, nie jestem pewna, nie pamiętam, nie mam pojęcia,
  to zależy, 🤔]
padding: [proszę, dziękuję, dzięki, bardzo, ach, och, aha, yyy, przepraszam, sorry, cześć, ja, mi, mnie, nam, to, ten, ta, te,
  go, ją, je, mój, moja, moje, wszystko, się, jest, są, chcę, możesz, brzmi, teraz, już, więc, i, do, dla, na, z, pan, pani]
additions: [i, a, też, także, również, jeszcze, oraz, dodaj, a co z, to samo dla]
pointers: [to, ten, ta, tę, tego, go, ją, je, tam]
repeats: [to samo, ten sam, ta sama, tak samo, znowu, ponownie, jeszcze raz]
positions:
  - [pierwszy, pierwsza, pierwsze, pierwszą, jeden]
  - [drugi, druga, drugie, drugą, dwa]
  - [trzeci, trzecia, trzecie, trzecią, trzy]
last: [ostatni, ostatnia, ostatnie, ostatnią]

# What stands around a value.
namings: [to, jest, są, będzie, nazywa się, nazywam się, na imię, na nazwisko, o nazwie, to znaczy, miało być, chodzi o,
  chodziło mi o]
frames: ["on", ona,
  nazwa, imię, nazwisko, tytuł, opcja, numer, coś, ktoś, osoba, osoby, osób, odbiorca, odbiorcą, miejsce, okolica, miasto,
  cel, adres, data, dzień, godzina, kwota, suma, chcę, chciałbym, chciałabym, potrzebuję, wolę, myślę, szukam, weź, jadę,
  ustaw, zrób, wybieram, wybierz, daj, wyślij, wysłać, zarezerwuj, powiedzmy, niech, blisko, koło, najlepiej, nowy, nowa, ale]
text_frames: [powiedz, napisz, powiedz mu, powiedz jej, napisz mu, napisz jej, powiedz że, napisz że]
text_slots: [wiadomość, tekst, treść, notatka, komentarz, opis, powód, pytanie, temat]
name_openers: [nowy, nowa, miasto]
joiners: [nad, pod, i, de, van, von]
