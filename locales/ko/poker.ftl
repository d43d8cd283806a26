poker_rules =
    컴퓨터와 나는 카드를 2장, 2장, 1장씩 받습니다. 받을 때마다 go(계속)나
    die(포기)를 입력하세요. 포기하면 칩을 1, 2, 3개 잃고, 세 번째 go는 승부여서
    4개를 따거나 잃습니다. 회원끼리는 번갈아 말하고 칩은 상대에게 갑니다.
    포카드, 플러시, 트리플, 원페어, 탑 순으로 높고, 숫자는 A가 가장 높습니다.

poker_dealt = 받은 카드 { $cards }: { $hand }.
poker_died = 패를 포기하고 칩 { $chips }개를 냈습니다.
poker_showdown = 승부: 내 패는 { $hand }, 컴퓨터의 패는 { $house }입니다.
poker_says_go = { $name } 님이 GO를 불렀습니다.
poker_says_die = { $name } 님이 DIE를 부르고 칩 { $chips }개를 냈습니다.
poker_dealt_to_you = 내가 받은 카드 { $cards }: { $hand }.
poker_members_show = 승부: { $one } 님은 { $hand }, { $other } 님은 { $other_hand }입니다.
poker_share = { $count }가지({ $percent }%)
poker_advice =
    가능한 승부 { $total }가지 중
    승{"\u00A0"}{ $wins }, 무{"\u00A0"}{ $draws }, 패{"\u00A0"}{ $losses }.
    { $best ->
        [Die] DIE가
       *[Go] GO가
    } 유리합니다. 칩은 GO일 때 평균 { $go }개, DIE일 때 { $die }개입니다.

not_a_poker_move = { $typed }: 포커에 이런 수는 없습니다.
say_go_or_die = 계속하려면 go, 패를 포기하려면 die를 입력하세요.
poker_wrong_number_of_cards = 포커의 패는 2장, 4장 또는 5장인데 { $count }장입니다.
name_the_cards_dealt = AS KH처럼 지금까지 받은 카드를 쓰세요.
poker_deal_is_damaged = 포커 한 판에는 서로 다른 카드 열 장과 참가자 이름이 있어야 합니다.
