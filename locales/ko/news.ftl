notice_unknown = 내 알림 중에 { $id }번은 없습니다.
notices_are_listed = 알림 목록을 확인하세요.
    .terminal = `circolo notices` 명령으로 목록을 보세요.

only_admin_tells_the_club = 전체 공지는 관리자만 할 수 있습니다.
only_organisers_see_hearers = 공지를 누가 받았는지는 관리자와 그 여행의 인솔자만 볼 수 있습니다.
announcement_is_empty = 공지 내용이 비어 있습니다.
write_the_announcement = 알릴 내용을 쓰세요.
too_many_announcements = 공지는 한 회원이 하루에 { $most }건까지 보낼 수 있습니다.
announcement_unknown = { $id }번 공지는 없습니다.
announcement_not_yours = { $id }번 공지는 그 여행의 승객만 볼 수 있습니다.
announcements_are_listed = 공지 목록을 확인하세요.
    .terminal = `circolo announcements` 명령으로 목록을 보세요.
announced_to_the_club = — 전체 회원께, { $name } 드림
announced_to_passengers = — { $trip }의 승객께, { $name } 드림
announced_trip = 새 여행 안내: { $trip }.
announced_trip_opens_later = 새 여행 안내: { $trip }. 예약은 { $at }에 시작합니다.
announced_opening = { $trip }의 예약이 시작되었습니다.
new_trip_is_announced = { $id }번 공지로 전체 회원에게 알렸습니다.
new_trip_and_opening_announced = { $id }번 공지로 전체 회원에게 알렸습니다. 예약이 시작될 때 다시 알립니다.
has_not_read_it = 읽지 않음

link_leads_nowhere = 링크의 { $url } 주소는 서버 컴퓨터에서만 열립니다. 관리자가 공개 주소를 정할 수 있습니다.
    .terminal = 링크의 { $url } 주소는 서버 컴퓨터에서만 열립니다. 관리자가 `circolo settings public-url URL` 명령으로 바꿀 수 있습니다.
share_heading = { $name }, { $at }
share_route = 구간: { $route }
share_stop = 경유지: { $name }, { $at }
share_back = 귀가: { $at }
share_cancelled = 이 여행은 취소되었습니다.
share_has_left = 이 여행은 이미 출발했습니다.
share_opens = 예약은 { $at }에 시작합니다:
share_closed = 예약이 마감되었습니다.
share_free = { $count ->
        [0] 만석입니다. 여기서 대기 신청을 하세요:
       *[other] { $count }석 남았습니다. 여기서 예약하세요:
    }

feed_unknown = 동호회의 달력 주소가 아니거나, 새 주소로 바뀌었습니다.
get_a_new_feed = 로그인해서 내 달력 주소를 받으세요.
feed_place = { $passenger }: { $place }
