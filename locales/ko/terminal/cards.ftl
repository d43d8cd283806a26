hands_column_cards = 카드
hands_column_value = 값
hands_column_class = 등급
hands_column_name = 이름
hands_none = 입력에 패가 없습니다.
hands_type_them = AS KH 10D 4C 2S처럼 한 줄에 패 하나씩 입력하세요. Ctrl-D를 누르면 끝납니다.
hands_poker_has_no_trump = 포커에는 으뜸 무늬가 없습니다.
hands_leave_trump_out = 으뜸 무늬를 빼세요.
