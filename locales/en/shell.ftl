## What the server itself says to a browser

pages_need_javascript = These pages need JavaScript.
browser_is_too_old = This browser is too old for the club's pages. { oldest_browsers }
browser_is_rather_old = This browser is old, so some pages may look wrong. { oldest_browsers }
oldest_browsers = Update it, or use Chrome or Edge 111, Safari or iOS 16.4, Firefox 121, or anything newer.
no_such_asset = There is no asset { $name }.
