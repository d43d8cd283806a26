leaderboard_rank = 순위
leaderboard_name = 이름
leaderboard_rating = 실력 점수
leaderboard_matches = 대결
leaderboard_score = 점수
leaderboard_moves = 둔 수
leaderboard_streak = 연속
leaderboard_figure = { $figure ->
       *[Games] 게임
        [Hands] 판수
        [Played] 참가
        [Wins] 승
        [Won] 승
        [Draws] 무
        [Drawn] 무
        [Lost] 패
        [Losses] 패
        [Points] 점수
        [Chips] 칩
        [RoundsWon] 라운드 승
        [BestScore] 최고 점수
        [FewestMoves] 최소 수
        [MeanTries] 평균 추측
    }
leaderboard_of = { $game ->
        [mastermind] 마스터마인드
        [goose] 거위 게임
        [poker] 포커
        [puzzle] 퍼즐
        [tournament] 토너먼트
        [club] 종합
        [matches] 대결
       *[other] { $game }
    }
leaderboard_empty = 순위전 기록이 없습니다.
