output_pipe_closed = 다 쓰기 전에 출력 파이프가 닫혔습니다.
cannot_write_the_output = 출력할 수 없습니다
any_change_is_saved = 이 명령으로 바뀐 내용은 모두 저장되었습니다.
workbook_needs_a_file = 엑셀 파일은 명령 하나의 결과를 담는 것이어서 터미널에 표시할 수 없습니다.
send_it_to_a_file = 파일로 보내세요. 예: circolo member list --format xlsx > members.xlsx

label_warning = 주의:
label_notice = 알림:
label_error = 오류:
label_hint = 도움말:

input_ended_unanswered = 답하기 전에 입력이 끝났습니다.
nothing_more_was_changed = 더 바뀐 것은 없습니다.
input_ended_all_saved = 입력이 끝났습니다. 확정한 내용은 모두 저장되었습니다.
answer_line_too_long = 입력 한 줄이 { $most }바이트보다 깁니다.
give_one_answer_a_line = 한 줄에 답을 하나씩 입력하세요.
input_is_not_text = 입력이 UTF-16이거나 텍스트가 아닙니다.
input_line_is_not_utf8 = 그 줄은 UTF-8 텍스트가 아닙니다.
send_it_as_utf8 = UTF-8로 보내세요.
confirmed_work_is_saved = 그 전에 확정한 내용은 저장되었습니다.

prompt = { $question }:
prompt_with_default = { $question } [{ $default }]
prompt_yes_or_no = { $question } (y/n)
prompt_go_on = 계속할까요?
neither_yes_nor_no = { $typed }: ‘예’인지 ‘아니요’인지 알 수 없습니다.
type_y_or_n = y(예)나 n(아니요)을 입력하세요.
not_confirmed = 동의하지 않아 바뀐 것은 없습니다.
answer_y = 계속하려면 y(예)로 답하세요.
no_terminal_to_ask = 물어볼 터미널이 없습니다: { $question }
add_yes = 계속하려면 --yes 옵션을 붙이세요.

prompt_password = { $which ->
       *[Plain] 비밀번호
        [Old] 현재 비밀번호
        [New] 새 비밀번호
        [Again] 한 번 더
        [Code] 코드
    }
input_ended_before_password = { $which ->
       *[Plain] 비밀번호를 받기 전에 입력이 끝났습니다.
        [Old] 현재 비밀번호를 받기 전에 입력이 끝났습니다.
        [New] 새 비밀번호를 받기 전에 입력이 끝났습니다.
        [Code] 코드를 받기 전에 입력이 끝났습니다.
    }
give_one_password_a_line = 한 줄에 비밀번호를 하나씩 입력하세요. 바뀐 것은 없습니다.
no_terminal_for_password = { $which ->
       *[Plain] 비밀번호를 물어볼 터미널이 없습니다.
        [Old] 현재 비밀번호를 물어볼 터미널이 없습니다.
        [New] 새 비밀번호를 물어볼 터미널이 없습니다.
        [Code] 코드를 물어볼 터미널이 없습니다.
    }
add_password_stdin = --password-stdin 옵션을 붙이고 한 줄에 비밀번호를 하나씩 입력하세요.
two_passwords_differ = 두 비밀번호가 서로 다릅니다.
type_the_same_password = 같은 비밀번호를 두 번 입력하세요.
cannot_hide_the_password = 비밀번호를 가릴 수 없습니다
cannot_read_the_password = 비밀번호를 읽을 수 없습니다
cannot_restore_the_terminal = 터미널을 원래대로 되돌릴 수 없습니다

cannot_read_single_keys = 이 터미널에서는 키를 하나씩 읽을 수 없습니다
cannot_write_to_the_terminal = 터미널에 쓸 수 없습니다
cannot_read_the_keyboard = 키보드 입력을 읽을 수 없습니다
