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
help_usage_heading = 사용법:
help_commands_heading = 명령
help_arguments_heading = 인수
help_options_heading = 옵션
help_of_help = 도움말 보기
help_of_version = 버전 보기
help_of_a_command = 명령의 도움말 보기
help_default = {"["}기본값: { $value }]
help_possible_values = {"["}쓸 수 있는 값: { $values }]
usage_no_such_command = 없는 명령입니다: { $typed }
usage_unexpected = 이 명령에 쓸 수 없는 인수입니다: { $typed }
usage_missing = 빠진 인수가 있습니다: { $arguments }
usage_repeated = { $argument } 옵션은 한 번만 쓸 수 있습니다.
usage_conflict = { $argument } 인수는 { $others } 인수와 함께 쓸 수 없습니다.
usage_needs_a_value = { $argument }에 값이 필요합니다.
usage_bad_value = { $argument }에 { $typed } 값은 쓸 수 없습니다.
usage_needs_a_number = 허용 범위 안의 정수를 입력하세요.
usage_unreadable = 명령을 읽을 수 없습니다.
