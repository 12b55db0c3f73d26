language: en
replies: {"yes": [aye aye]}
