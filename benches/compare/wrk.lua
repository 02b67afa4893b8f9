-- Posts each line of a file in turn, or with no lines sends GETs. Prints the outcome as JSON.
-- luacheck: globals init request done, read globals wrk

local requests, sent = {}, 0

function init(args)
  for body in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, nil, body)
  end
  requests[1] = requests[1] or wrk.format("GET")
end

function request()
  sent = sent % #requests + 1
  return requests[sent]
end

function done(summary, latency)
  local errors = 0
  for _, count in pairs(summary.errors) do
    errors = errors + count
  end
  print(string.format(
    '{"requests":%d,"seconds":%f,"errors":%d,"p99":%f}',
    summary.requests, summary.duration / 1e6, errors, latency:percentile(99) / 1e3
  ))
end
