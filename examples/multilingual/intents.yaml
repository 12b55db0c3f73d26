# English examples, and requests in some fifty languages. The model is a 480 MB download.
version: 2
settings:
  model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
intents:
  book_taxi:
    examples: [book a taxi, I need a cab to the station, get me a ride home, call a car for me, order a taxi for tonight]
  weather:
    examples: [will it rain, what is the forecast, how cold is it outside, what will the weather be tomorrow, is it sunny]
  play_music:
    examples: [play some music, put on a song, I want to listen to jazz, start my playlist, play the radio]
