text_subject = { $field ->
       *[Name] 이름
        [PassengerName] 승객 이름
        [GuestName] 손님 이름
        [BoardName] 말판 이름
        [VehicleNumber] 차량 번호
        [Phone] 전화번호
        [Place] 장소
        [Title] 제목
        [Description] 설명
        [Stop] 경유지 이름
        [Note] 메모
        [Announcement] 공지
        [SeasonName] 시즌 이름
        [Reason] 사유
        [Setting] 설정값
    }
text_empty = { text_subject } 칸은 비워 둘 수 없습니다.
text_too_long = { text_subject }에는 { $most }자까지만 쓸 수 있습니다.
text_has_controls = { text_subject }에는 제어 문자를 쓸 수 없는데 { $typed }에 들어 있습니다.
text_invisible = { text_subject }에 보이지 않는 문자만 쓸 수는 없습니다.
text_is_a_path_step = { text_subject }에 { $typed }만 쓸 수는 없습니다.
use_ordinary_characters = 일반 문자로 1~{ $most }자를 쓰세요.
shorten_it = 더 짧게 쓰세요.
add_a_letter = 글자나 숫자를 넣으세요.
search_too_long = 검색어는 최대 { $most }자입니다.

id_empty = 아이디가 비어 있습니다.
id_too_long = { $typed } 아이디는 { $most }자를 넘습니다.
id_bad_letter = { $typed } 아이디의 { $letter } 문자는 쓸 수 없습니다.
id_is_a_path_step = 아이디에 { $typed }만 쓸 수는 없습니다.
id_invisible = 아이디에 보이지 않는 문자만 쓸 수는 없습니다.
id_rule = 아이디는 글자, 숫자, 마침표(.), 밑줄(_), 붙임표(-)로 1~{ $most }자입니다.

no_such_order = { $typed }: 이런 정렬 순서는 없습니다.
no_such_vehicle_kind = { $typed }: 이런 차량 종류는 없습니다.
no_such_setting = { $typed }: 이런 설정은 없습니다.
no_such_dealing = { $typed }: 이런 카드 돌리기 방식은 없습니다.
no_such_figure = { $typed }: 이런 성적 항목은 없습니다.
no_such_game = { $typed }: 이런 게임은 없습니다.
no_such_suit = { $typed }: 이런 무늬는 없습니다.
no_such_contest = { $typed }: 이런 토너먼트 게임은 없습니다.
no_such_move = { $typed }: 이런 수는 없습니다.
name_in_words = { $name ->
        [mastermind] 마스터마인드
        [goose] 거위 게임
        [poker] 포커
        [puzzle] 퍼즐
        [tournament] 토너먼트
        [highest] 높은 카드
        [lowest] 낮은 카드
        [equal] 같은 숫자
        [briscola] 브리스콜라
        [hearts] 하트
        [diamonds] 다이아몬드
        [clubs] 클로버
        [spades] 스페이드
        [block] 다섯 장씩
        [alternate] 한 장씩
        [all] 전부
        [changes] 변경 사항만
        [none] 받지 않음
       *[other] { $name }
    }
