file_not_read = { $local_path } 파일을 읽을 수 없습니다
file_not_written = { $local_path } 파일에 쓸 수 없습니다
folder_not_read = { $local_path } 폴더를 읽을 수 없습니다
folder_not_written = { $local_path } 폴더에 쓸 수 없습니다
folder_not_made = { $local_path } 폴더를 만들 수 없습니다
input_not_read = 입력을 읽을 수 없습니다

file_not_ordinary = { $local_path } 경로는 일반 파일이 아니어서 쓸 수 없습니다.
file_read_only = { $local_path } 파일은 읽기 전용이어서 쓸 수 없습니다.
file_would_be_replaced = { $local_path } 파일이 이미 있어 덮어쓰게 됩니다.
file_too_large = { $local_path } 파일이 한도인 { $most }바이트보다 큽니다.
check_file_or_shrink = 맞는 파일인지 확인하거나 크기를 줄이세요.
file_would_grow_too_large = 한 줄을 더하면 { $local_path } 파일이 한도인 { $most }바이트를 넘습니다.
start_a_new_file = 새 파일에 쓰거나 이 파일의 오래된 줄을 지우세요.
file_not_text = { $local_path } 파일은 텍스트 파일이 아닙니다.
save_as_text = UTF-8 인코딩의 일반 텍스트나 CSV로 저장하세요.
path_is_a_url = { $typed }: 이 컴퓨터의 경로가 아니라 인터넷 주소입니다.
give_a_local_path = 이 컴퓨터에 있는 파일이나 폴더의 경로를 입력하세요. 파일은 먼저 내려받아야 합니다. 다른 컴퓨터에 있는 동호회는 브라우저로 여세요.

input_line = { $number }번째 줄
input_not_text = 입력이 BOM 없는 UTF-16이거나 텍스트가 아닙니다.
send_as_utf8 = UTF-8로 보내세요.
input_line_too_long = { $most }바이트보다 깁니다.
check_the_input = 입력이 맞는지 확인하세요.
