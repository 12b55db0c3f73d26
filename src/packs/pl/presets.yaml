# The examples that `preset:` gives an intent. A language model wrote them.
"yes": [tak, tak proszę, no tak, jasne, pewnie, oczywiście, dobrze, dobra, zgoda, zgadza się, dokładnie, potwierdzam, pasuje,
  może być, zrób to, śmiało, czemu nie, nie ma problemu, ok, 👍, 👌, ✅]
"no": [nie, nie dziękuję, nie dzięki, absolutnie nie, nie ma mowy, nie teraz, raczej nie, lepiej nie, wolę nie, nie rób tego,
  nie chcę, to błąd, nie zgadzam się, może później, poczekaj chwilę, 👎, ❌]
cancel: [anuluj, anuluj to, stop, przerwij, nieważne, zapomnij o tym, daj spokój, zostaw to, zmieniłem zdanie, rezygnuję, wyjdź]
help: [pomoc, pomocy, pomóż mi, potrzebuję pomocy, co potrafisz, jak to działa, jakie mam opcje, pogubiłem się,
  nie wiem co robić, o co mogę zapytać]
repeat: [powtórz, powtórz proszę, jeszcze raz, słucham, co powiedziałeś, nie zrozumiałem, nie dosłyszałam, możesz powtórzyć]
greet: [cześć, hej, dzień dobry, dobry wieczór, witam, witaj, siema, halo, 👋]
thanks: [dziękuję, dzięki, bardzo dziękuję, wielkie dzięki, dziękuję za pomoc, to było pomocne, jestem wdzięczny, 🙏]
goodbye: [do widzenia, do zobaczenia, na razie, pa, dobranoc, muszę kończyć, to wszystko na dziś, miłego dnia]
human: [chcę rozmawiać z człowiekiem, połącz mnie z konsultantem, konsultant, operator, obsługa klienta,
  nie chcę rozmawiać z botem, czy jest tam żywa osoba, poproszę kierownika]
