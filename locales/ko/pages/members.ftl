members_label = 회원
import_label = 가져오기
settings_label = 설정
log_tab = 일지
fact_removed = 탈퇴
fact_joined = { $day } 가입
all_members_label = 전체 회원
club_rank_label = 종합 순위
record_without_games = 아직 순위전 기록이 없습니다.
recent_games_label = 최근 게임
give_a_reset_code = 재설정 코드 발급
take_admin_rights_away = 관리자 해제
make_admin_label = 관리자 지정
remove_from_the_club = 탈퇴 처리
admin_label = 관리자
code_for_member = { $name } 님의 코드
ask_to_promote = { $name } 님을 관리자로 지정할까요?
ask_to_demote = { $name } 님을 관리자에서 해제할까요?
about_admin_rights = 관리자는 모든 여행과 회원, 설정을 관리합니다.
change_their_rights = 권한 바꾸기
rights_changed = { $admin ->
        [true] { $name } 님을 관리자로 지정했습니다
       *[false] { $name } 님을 관리자에서 해제했습니다
    }
about_member_removal = 탈퇴 처리하면 예정된 예약은 취소되고, 진행 중인 게임은 기권이 되며, 차량은 관리자에게 넘어갑니다. 나중에 관리자가 회원을 복구해도 이것들은 돌아오지 않습니다.
removal_resigned_games = 진행 중이던 게임 { $games }판을 기권 처리했습니다.
removal_passed_vehicles = { $vehicles }의 차주는 이제 { $heir } 님입니다.
member_is_removed = { $name } 님을 탈퇴 처리했습니다
no_member_found = 그런 이름이나 아이디의 회원은 없습니다.
find_a_member = 회원 찾기
no_password_yet = 비밀번호 없음
removed_members_label = 탈퇴한 회원
nobody_was_removed_yet = 탈퇴한 회원이 없습니다.
ask_to_replace_the_code = 코드를 새로 발급할까요?
replace_the_code = 새로 발급

details_label = 회원 정보
details_of = { $name } 님의 정보
email_label = 이메일
phone_label = 전화번호
born_label = 생년월일
born_help = 1950-04-23이나 1950년 4월 23일처럼 쓰세요.
guardians_label = 보호자
guardian_label = 보호자
guardian_help = 이름이나 아이디를 쓰세요. 보호자는 이 회원 대신 예약하고 알림도 받습니다.
add_a_guardian = 보호자 추가
who_sees_details = 본인과 보호자, 관리자가 볼 수 있습니다. 승인된 여행의 인솔자는 승객의 전화번호를 볼 수 있습니다.
edit_details_label = 정보 수정
details_are_saved = 회원 정보를 저장했습니다.
download_data_label = { $own ->
        [true] 내 자료 내려받기
       *[false] 회원 자료 내려받기
    }
made_id_help = 비워 두면 이름으로 만듭니다.
add_the_member = 회원 추가
ask_to_add_a_namesake = 같은 이름의 회원을 또 추가할까요?
add_all_the_same = 그래도 추가
member_is_added = { $name } 님을 추가했습니다. 아이디는 { $id }입니다.

restore_to_the_club = 복구
member_is_restored = { $name } 님이 다시 회원이 되었습니다
erase_label = 영구 삭제
ask_to_erase = { $name } 님을 영구 삭제할까요?
about_erasure = 탈퇴 처리하고 아이디, 이름, 회원 정보, 함께 온 손님의 이름을 모두 지웁니다. 좌석과 게임 기록은 ‘Former member’(옛 회원)라는 이름으로 남습니다. 되돌릴 수 없습니다.
erasure_spares_backups = 이전에 만든 백업에는 정보가 남습니다.
erase_for_good = 영구 삭제
member_is_erased = 회원을 영구 삭제했습니다
ask_to_remove_from_the_club = { $name } 님을 탈퇴 처리할까요?
remove_member_label = 탈퇴 처리
all_their_games_label = 모든 게임
admins_tools_label = 관리
