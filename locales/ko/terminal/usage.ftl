command_is_missing = 명령이 빠졌습니다.
add_help = 사용법을 보려면 --help 옵션을 붙이세요.
give_one_or_more = 1 이상의 정수를 입력하세요
options_everywhere = 모든 명령의 공통 옵션
examples_heading = 예:
similar_names_exist = { $kind ->
        [SuggestedSubcommand] 비슷한 하위 명령이 있습니다: { $names }
        [SuggestedArg] 비슷한 인수가 있습니다: { $names }
       *[SuggestedValue] 비슷한 값이 있습니다: { $names }
    }
