settings:
  languages: [pl]
intents:
  track_order:
    description: Sprawdzenie, gdzie jest zamówienie
    examples:
      - Gdzie jest moje zamówienie?
      - Kiedy dotrze paczka?
      - Sprawdź status zamówienia
      - Chcę śledzić przesyłkę
      - Czy zamówienie zostało wysłane?
  cancel_order:
    description: Anulowanie zamówienia
    dangerous: true
    examples:
      - Chcę anulować zamówienie
      - Anuluj moje zamówienie
      - Rezygnuję z zamówienia
      - Proszę o anulowanie zakupu
      - Wycofaj zamówienie
  return_item:
    description: Zwrot otrzymanego towaru
    examples:
      - Chcę zwrócić produkt
      - Jak zrobić zwrot?
      - Potrzebuję etykiety zwrotnej
      - Chcę odesłać towar
  file_complaint:
    description: Reklamacja wadliwego towaru
    examples:
      - Chcę złożyć reklamację
      - Produkt jest uszkodzony
      - Towar przyszedł zepsuty
      - Jak zareklamować produkt?
  change_address:
    description: Zmiana adresu dostawy
    examples:
      - Zmień adres dostawy
      - Podałem zły adres
      - Wyślijcie paczkę na inny adres
      - Chcę zaktualizować adres
  check_stock:
    description: Sprawdzenie dostępności produktu
    examples:
      - Czy ten produkt jest dostępny?
      - Macie to w rozmiarze M?
      - Kiedy będzie znów w sprzedaży?
      - Czy jest na stanie?
  get_invoice:
    description: Otrzymanie faktury
    examples:
      - Potrzebuję faktury
      - Wyślij mi fakturę
      - Gdzie pobiorę fakturę?
      - Poproszę fakturę VAT
  delete_account:
    description: Trwałe usunięcie konta klienta
    dangerous: true
    examples:
      - Usuń moje konto
      - Chcę skasować konto
      - Proszę o usunięcie konta i danych
      - Zamknij moje konto na stałe
  talk_to_agent:
    description: Rozmowa z konsultantem
    examples:
      - Chcę rozmawiać z konsultantem
      - Połącz mnie z człowiekiem
      - Kontakt z obsługą klienta
      - Poproszę z pracownikiem
