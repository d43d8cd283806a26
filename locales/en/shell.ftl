## What the server itself says to a browser

pages_need_javascript = These pages need JavaScript.
no_such_asset = There is no asset { $name }.
