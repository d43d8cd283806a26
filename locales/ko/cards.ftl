card_unknown = { $typed } 카드는 없습니다.
card_rule = 10H처럼 숫자(A, 2~10, J, Q, K) 뒤에 무늬(H 하트, D 다이아몬드, C 클로버, S 스페이드)를 쓰세요. ten of hearts 같은 이름도 됩니다.
card_named_twice = { $code }({ $name }) 카드를 두 번 썼습니다.
card_one_of_each = 같은 카드는 한 장씩만 있습니다.
cards_not_a_hand = 패는 { $size }장이어야 하는데 { $found }장입니다.
cards_name_five = AS KH 10D 4C 2S처럼 카드 다섯 장을 쓰세요.
cards_deck_runs_out = 카드가 { $left }장뿐이어서 { $count }장을 뽑을 수 없습니다.
cards_draw_at_most = { $left }장까지만 뽑으세요.
card_in_brief = { $rank }{ $suit ->
       *[Hearts] ♥
        [Diamonds] ♦
        [Clubs] ♣
        [Spades] ♠
    }

cards_rank = { $rank ->
        [11] J
        [12] Q
        [13] K
        [14] A
       *[other] { $rank }
    }
cards_top = { cards_rank } 탑
cards_pair = { cards_rank } 원페어
cards_triple = { cards_rank } 트리플
cards_flush = 플러시
cards_four_of_a_kind = 포카드

cards_trump_needed = 브리스콜라에는 으뜸 무늬가 필요합니다.
cards_choose_a_trump = hearts(하트), diamonds(다이아몬드), clubs(클로버), spades(스페이드) 중에서 고르세요.
    .terminal = --trump hearts처럼 hearts(하트), diamonds(다이아몬드), clubs(클로버), spades(스페이드) 중에서 고르세요.
cards_has_no_trump = { $game } 게임에는 으뜸 무늬가 없습니다.
cards_leave_trump_out = 으뜸 무늬를 빼거나 브리스콜라(briscola)를 고르세요.
