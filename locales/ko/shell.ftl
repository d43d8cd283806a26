pages_need_javascript = 이 화면을 보려면 자바스크립트가 필요합니다.
browser_is_too_old = 브라우저가 너무 오래되어 동호회 화면을 열 수 없습니다. { oldest_browsers }
browser_is_rather_old = 브라우저가 오래되어 일부 화면이 제대로 보이지 않을 수 있습니다. { oldest_browsers }
oldest_browsers = 브라우저를 업데이트하거나 크롬·엣지 111, 사파리·iOS 16.4, 파이어폭스 121 이상을 쓰세요.
no_such_asset = { $name } 파일은 없습니다.
