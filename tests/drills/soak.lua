-- Random boards by GET and POST, pipelined so that the drill ends sooner. Now and then a request
-- has a new path and ends its connection.
-- luacheck: globals request
local tiles = {1, 2, 3, 4, 5, 6, 7, 8}
local version = " HTTP/1.1\r\nHost: localhost\r\n"

local function board()
  local cell = math.random(8)
  tiles[1], tiles[cell] = tiles[cell], tiles[1]
  return table.concat(tiles)
end

function request()
  local get = "GET /solve?target=" .. board() .. version .. "\r\n"
  local post = "POST /solve" .. version .. 'Content-Length: 21\r\n\r\n{"target":"' .. board() .. '"}'
  local stray = "GET /" .. board() .. version .. "Connection: close\r\n\r\n"
  return (get .. post):rep(8) .. (math.random(100) == 1 and stray or get)
end
