openapi: 3.1.0
info:
  title: msquare
  description: |-
    Optimal solutions for Magic Squares: 8 cells, 40320 reachable boards, at most 22 steps.

    The moves are `A B C`. A board lists its tiles in cell order. The sorted board is `1 2 3 4 5 6 7 8`, and its cells are seen as `[[1,2,3,4],[8,7,6,5]]`.

    Bodies are read as JSON whatever their Content-Type, up to 64 KiB unless a route says more. Every error is an RFC 9457 problem. Responses may gain fields and error codes.
  license:
    name: MIT OR Apache-2.0
    url: https://www.apache.org/licenses/LICENSE-2.0
  version: 0.4.1
servers:
- url: http://localhost:8080
  description: Where the service is.
paths:
  /solve:
    get:
      tags:
      - questions
      summary: Solve a board, by its query
      description: The same answer as `POST /solve`.
      operationId: solve_by_query
      parameters:
      - name: target
        in: query
        description: The board to reach; the nearest goal, or the sorted board, if absent.
        required: false
        schema:
          $ref: '#/components/schemas/BoardText'
        example: 2 6 8 4 5 7 3 1
      - name: start
        in: query
        description: The board to start from; sorted if absent.
        required: false
        schema:
          $ref: '#/components/schemas/BoardText'
      - name: scramble
        in: query
        description: Moves that are made first.
        required: false
        schema:
          type: string
      - name: rotate
        in: query
        description: Whether the target may be met in any orientation; true if absent, where the puzzle has rotations.
        required: false
        schema:
          type: boolean
      responses:
        '200':
          description: The solution.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solution'
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
    post:
      tags:
      - questions
      summary: Solve a board
      description: |-
        Gives the shortest move string from `start` to `target`; among the shortest, the first in move
        order.
      operationId: solve
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Question'
        required: true
      responses:
        '200':
          description: The solution.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solution'
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /solve/batch:
    post:
      tags:
      - questions
      summary: Solve many boards
      description: |-
        A question that has no answer gets an error in its place, and the others are answered. A fault
        in the body's shape, or too much work in all, fails the whole call.
      operationId: solve_batch
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
        required: true
      responses:
        '200':
          description: A result for each.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchResponse'
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /solutions:
    post:
      tags:
      - questions
      summary: List the shortest solutions
      operationId: list_solutions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolutionsRequest'
        required: true
      responses:
        '200':
          description: The solutions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SolutionsResponse'
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /apply:
    post:
      tags:
      - questions
      summary: Play moves
      operationId: apply_moves
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ApplyRequest'
        required: true
      responses:
        '200':
          description: Where they end.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplyResponse'
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /verify:
    post:
      tags:
      - questions
      summary: Grade a move string
      operationId: verify_moves
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VerifyRequest'
        required: true
      responses:
        '200':
          description: A grade and a hint.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VerifyResponse'
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /scramble:
    get:
      tags:
      - questions
      summary: Draw random boards
      description: |-
        Draws different boards, uniformly. It draws the target or, given `target` or `to_goal`, the
        start. For the same kind of draw, one seed gives the same boards on every replica and in every
        release, and a smaller `count` gives a prefix of a larger one.
      operationId: scramble
      parameters:
      - name: steps
        in: query
        description: The exact distance; any if absent.
        required: false
        schema:
          $ref: '#/components/schemas/Distance'
      - name: count
        in: query
        description: How many boards, 1 if absent. No more than exist at that distance.
        required: false
        schema:
          type: integer
          format: int32
          maximum: 1000
          minimum: 1
      - name: seed
        in: query
        description: Random if absent.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 9007199254740991
          minimum: 0
      - name: start
        in: query
        description: Draws targets for this start, which cannot be a pattern.
        required: false
        schema:
          $ref: '#/components/schemas/BoardText'
      - name: target
        in: query
        description: Draws starts for this target, which may be a pattern. Not together with `start`.
        required: false
        schema:
          $ref: '#/components/schemas/BoardText'
      - name: to_goal
        in: query
        description: |-
          With no board: whether to draw starts by their distance to the nearest goal, and not targets
          for the sorted board. It is true if absent, where the puzzle has goals.
        required: false
        schema:
          type: boolean
      - name: rotate
        in: query
        description: Whether distances are to any orientation; true if absent, where the puzzle has rotations.
        required: false
        schema:
          type: boolean
      responses:
        '200':
          description: The boards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScrambleResponse'
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /puzzle:
    get:
      tags:
      - questions
      summary: Describe the puzzle
      operationId: describe_puzzle
      responses:
        '200':
          description: The puzzle.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PuzzleResponse'
        '400':
          $ref: '#/components/responses/BadRequest'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /healthz:
    get:
      tags:
      - operations
      summary: Liveness probe
      operationId: health
      responses:
        '200':
          description: The server is running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '500':
          $ref: '#/components/responses/Internal'
  /readyz:
    get:
      tags:
      - operations
      summary: Readiness probe
      operationId: readiness
      responses:
        '200':
          description: The server wants requests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          description: '`shutting_down`: shutdown has begun.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /metrics:
    get:
      tags:
      - operations
      summary: Prometheus metrics
      operationId: metrics
      responses:
        '200':
          description: The Prometheus text format.
          content:
            text/plain:
              schema:
                type: string
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '500':
          $ref: '#/components/responses/Internal'
  /openapi.json:
    get:
      tags:
      - operations
      summary: This description, as JSON
      operationId: openapi_json
      responses:
        '200':
          description: The OpenAPI document.
          content:
            application/json:
              schema:
                type: object
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '500':
          $ref: '#/components/responses/Internal'
  /openapi.yaml:
    get:
      tags:
      - operations
      summary: This description, as YAML
      operationId: openapi_yaml
      responses:
        '200':
          description: The OpenAPI document.
          content:
            application/yaml: {}
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
        '500':
          $ref: '#/components/responses/Internal'
components:
  schemas:
    Alias:
      type: object
      description: A name that stands for moves and rotations.
      required:
      - name
      - sequence
      properties:
        name:
          type: string
          description: The alias's name.
        sequence:
          type: string
          description: A move string.
    ApplyRequest:
      type: object
      description: Moves to play, from `start` or from the sorted board.
      required:
      - moves
      properties:
        moves:
          $ref: '#/components/schemas/MovesInput'
        start:
          oneOf:
          - $ref: '#/components/schemas/BoardInput'
          - type: 'null'
        trace:
          type:
          - boolean
          - 'null'
          description: Whether to list every board on the way; false if absent.
        names:
          type:
          - boolean
          - 'null'
          description: Whether to list the moves as they were read; false if absent.
      additionalProperties: false
      examples:
      - moves: BCABCCB
        trace: true
    ApplyResponse:
      type: object
      description: |-
        Where the moves end. A start that is a pattern gives `pattern` too, and is numbered for `board`:
        each cell that names no number gets the lowest one left.
      required:
      - board
      properties:
        board:
          $ref: '#/components/schemas/Board'
        pattern:
          $ref: '#/components/schemas/PatternText'
        boards:
          type: array
          items:
            $ref: '#/components/schemas/Board'
          description: 'With `trace`: the start, and the board after each move.'
        patterns:
          type: array
          items:
            $ref: '#/components/schemas/PatternText'
          description: With `trace`, the same for a start that is a pattern.
        names:
          type: array
          items:
            type: string
          description: 'With `names`: the name of each move, with brackets and counts written out.'
    BatchRequest:
      type: object
      description: Up to 50,000 questions, in up to 16 MiB.
      required:
      - requests
      properties:
        requests:
          type: array
          items:
            $ref: '#/components/schemas/Question'
          description: The questions.
      additionalProperties: false
      examples:
      - requests:
        - target:
          - 2
          - 6
          - 8
          - 4
          - 5
          - 7
          - 3
          - 1
        - scramble: BCABCCB
        - target: 2??4??31
        - start: RRRRGGGG
          target: RGGRGGRR
    BatchResponse:
      type: object
      description: The answers, in the order of the questions.
      required:
      - failed
      - results
      properties:
        failed:
          type: integer
          description: How many results are errors.
          minimum: 0
        results:
          type: array
          items:
            $ref: '#/components/schemas/BatchResult'
          description: One for each question.
    BatchResult:
      type: object
      description: Holds either `solution` or `error`.
      properties:
        solution:
          $ref: '#/components/schemas/Solution'
        error:
          $ref: '#/components/schemas/Problem'
    Board:
      type: array
      items:
        type: integer
        maximum: 8
        minimum: 1
      description: The tiles, numbered from 1, in cell order. Each occurs once.
      examples:
      - - 2
        - 6
        - 8
        - 4
        - 5
        - 7
        - 3
        - 1
      maxItems: 8
      minItems: 8
    BoardInput:
      anyOf:
      - $ref: '#/components/schemas/Board'
      - type: string
      - type: array
        items:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
      description: 'A board: an array in cell order, text, or an array of the rows as seen. In text, white space and commas separate tiles, and `/` ends a row. Text may be a pattern: equal letters are identical tiles, and `?` is any tile.'
    BoardText:
      type: string
      description: A board or a pattern, in text. White space and commas separate tiles, and `/` ends a row.
      examples:
      - 2 6 8 4 5 7 3 1
    Cells:
      type: object
      description: |-
        The cells, from 1, of pieces that cannot exist or occur too often, under the board that has
        them.
      properties:
        start:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
        target:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
    Distance:
      type: integer
      format: int32
      description: A number of moves.
      examples:
      - 7
      maximum: 22
      minimum: 0
    Health:
      type: object
      description: A probe's answer.
      required:
      - status
      properties:
        status:
          type: string
          description: Always `ok`.
          examples:
          - ok
    Move:
      type: object
      description: A move. `result` is the board that it makes of the sorted board.
      required:
      - name
      - result
      properties:
        name:
          type: string
          description: The move's name.
        result:
          $ref: '#/components/schemas/Board'
    MovesInput:
      anyOf:
      - type: string
      - type: array
        items:
          type: string
      description: A move string such as `R U2 (F R')3 [R, U]`, or an array of names.
    PatternText:
      type: string
      description: A pattern in cell order and upper case. It has spaces if it has numbers and 10 cells or more.
    Positions:
      type: object
      description: |-
        What moves can make of the colours, or of the sorted board if the goals are in numbers. Those
        that reach no goal are left out.
      required:
      - count
      - diameter
      - depth_counts
      properties:
        count:
          type: integer
          description: How many there are.
          minimum: 0
        diameter:
          type: integer
          description: The most steps from any to its nearest goal.
          minimum: 0
        depth_counts:
          type: array
          items:
            type: integer
            minimum: 0
          description: The number at each distance from the nearest goal, from 0 up.
    Problem:
      type: object
      description: An error, as RFC 9457 describes it.
      required:
      - title
      - status
      - code
      - detail
      properties:
        title:
          type: string
          description: The name of the HTTP status.
        status:
          type: integer
          format: int32
          description: The HTTP status.
          minimum: 0
        code:
          type: string
          description: |-
            A stable name for the kind of error; more may be added. 400: `malformed_json`.
            404: `not_found`. 405: `method_not_allowed`. 408: `timeout`. 413: `too_large`.
            415: `unsupported_encoding`. 422: `invalid_request`, `invalid_board`, `invalid_moves`,
            `unreachable`. 500: `internal`. 503: `overloaded`, `shutting_down`.
        pointer:
          type: string
          description: The place of the fault in the body, as a JSON Pointer.
        parameter:
          type: string
          description: The query parameter at fault.
        detail:
          type: string
          description: What is wrong and how to mend it. The wording may change.
        cells:
          $ref: '#/components/schemas/Cells'
    PuzzleResponse:
      type: object
      description: The puzzle that this server has loaded.
      required:
      - name
      - layout
      - moves
      - board_count
      - diameter
      - depth_counts
      properties:
        name:
          type: string
          description: The puzzle's name.
        description:
          type: string
          description: Text for people.
        layout:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
          description: The cells as seen, row by row, which shows the cell order. 0 is a place with no cell.
        colors:
          $ref: '#/components/schemas/PatternText'
        goals:
          type: array
          items:
            $ref: '#/components/schemas/PatternText'
          description: The patterns that count as solved. If absent, that is `colors`, or else the sorted board.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: The moves, in tie-break order.
        rotations:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: Ways to turn the whole puzzle. They are read like moves, and cost nothing.
        aliases:
          type: array
          items:
            $ref: '#/components/schemas/Alias'
          description: More names that are read.
        match_case:
          type: boolean
          description: Whether the file asks that names be read only in their own letter case.
        any_colors:
          type: boolean
          description: Whether a start may use any letters.
        colors_only:
          type: boolean
          description: Whether only the positions are kept, so that a target must be in letters.
        board_count:
          type: integer
          description: |-
            The number of boards that moves can make of the sorted board. With `colors_only`, or moves
            that slide, this and the next two repeat `positions`.
          minimum: 0
        diameter:
          type: integer
          description: |-
            The greatest distance in `depth_counts`. Where that is about positions, a question with a
            target may need more steps.
          minimum: 0
        depth_counts:
          type: array
          items:
            type: integer
            minimum: 0
          description: The number of boards at each distance from the sorted board, from 0 up.
        positions:
          $ref: '#/components/schemas/Positions'
    Question:
      type: object
      description: |-
        From where to where. A board or a scramble must be given. An absent start is the sorted board
        or, in letters, the puzzle's `colors`. An absent target is the nearest goal, or the sorted board
        if the puzzle has none.
      properties:
        target:
          oneOf:
          - $ref: '#/components/schemas/BoardInput'
            description: The board to reach.
          - type: 'null'
        start:
          oneOf:
          - $ref: '#/components/schemas/BoardInput'
            description: The board to start from.
          - type: 'null'
        scramble:
          oneOf:
          - $ref: '#/components/schemas/MovesInput'
            description: |-
              Moves that are made first: on `start`, else on the puzzle's `colors` unless the target is in
              numbers, else on the sorted board.
          - type: 'null'
        rotate:
          type:
          - boolean
          - 'null'
          description: Whether the target may be met in any orientation; true if absent, where the puzzle has rotations.
      additionalProperties: false
      examples:
      - target:
        - 2
        - 6
        - 8
        - 4
        - 5
        - 7
        - 3
        - 1
      - scramble: BCABCCB
      - target: 2??4??31
      - start: RRRRGGGG
        target: RGGRGGRR
    Scramble:
      type: object
      description: |-
        A drawn question with its answer. `start` and `target` can be sent back as they are. Each is an
        array, or text if it is a pattern, and `target` is null in a draw to the goals.
      required:
      - start
      - target
      - steps
      - moves
      properties:
        start:
          $ref: '#/components/schemas/BoardInput'
        target:
          oneOf:
          - $ref: '#/components/schemas/BoardInput'
          - type: 'null'
        steps:
          type: integer
          description: The number of moves.
          minimum: 0
        moves:
          type: string
          description: The solution.
        pattern:
          $ref: '#/components/schemas/PatternText'
    ScrambleResponse:
      type: object
      description: Drawn questions with their answers.
      required:
      - seed
      - results
      properties:
        seed:
          type: integer
          format: int64
          description: The seed that draws these again.
          minimum: 0
        results:
          type: array
          items:
            $ref: '#/components/schemas/Scramble'
          description: All different.
    Solution:
      type: object
      description: The shortest move string; among the shortest, the first in move order.
      required:
      - steps
      - moves
      properties:
        steps:
          type: integer
          description: The number of moves.
          minimum: 0
        moves:
          type: string
          description: Names are joined if all of the puzzle's are one character long, and otherwise have single spaces between them.
      examples:
      - steps: 7
        moves: BCABCCB
    SolutionsRequest:
      type: object
      description: A question, and how many of its solutions to list. A board or a scramble must be given.
      properties:
        target:
          oneOf:
          - $ref: '#/components/schemas/BoardInput'
          - type: 'null'
        start:
          oneOf:
          - $ref: '#/components/schemas/BoardInput'
          - type: 'null'
        scramble:
          oneOf:
          - $ref: '#/components/schemas/MovesInput'
          - type: 'null'
        rotate:
          type:
          - boolean
          - 'null'
          description: Whether the target may be met in any orientation; true if absent, where the puzzle has rotations.
        limit:
          type:
          - integer
          - 'null'
          format: int32
          description: The most solutions to list; 1000 if absent.
          maximum: 1000
          minimum: 1
      additionalProperties: false
      examples:
      - target:
        - 2
        - 6
        - 8
        - 4
        - 5
        - 7
        - 3
        - 1
        limit: 10
    SolutionsResponse:
      type: object
      description: Shortest move strings, in move order.
      required:
      - steps
      - solutions
      - complete
      properties:
        steps:
          type: integer
          description: The number of moves in each.
          minimum: 0
        solutions:
          type: array
          items:
            type: string
          description: The move strings.
        complete:
          type: boolean
          description: Whether none was left out.
    VerifyRequest:
      type: object
      description: A question, and moves to grade as its answer. A board or a scramble must be given.
      required:
      - moves
      properties:
        moves:
          $ref: '#/components/schemas/MovesInput'
        target:
          oneOf:
          - $ref: '#/components/schemas/BoardInput'
          - type: 'null'
        start:
          oneOf:
          - $ref: '#/components/schemas/BoardInput'
          - type: 'null'
        scramble:
          oneOf:
          - $ref: '#/components/schemas/MovesInput'
          - type: 'null'
        rotate:
          type:
          - boolean
          - 'null'
          description: Whether the target may be met in any orientation; true if absent, where the puzzle has rotations.
      additionalProperties: false
      examples:
      - target:
        - 2
        - 6
        - 8
        - 4
        - 5
        - 7
        - 3
        - 1
        moves: BCABCCB
    VerifyResponse:
      type: object
      description: |-
        The grade, and what to do next. `board` is where the moves end, as is `pattern` if the start
        is one. `remaining` solves that to the target, and `best` solves the start to the target.
      required:
      - solved
      - optimal
      - move_count
      - first_mistake
      - board
      - next_move
      - remaining
      - best
      properties:
        solved:
          type: boolean
          description: Whether the moves end at the target.
        optimal:
          type: boolean
          description: Whether they do so in as many moves as `best` has.
        move_count:
          type: integer
          description: 'How many listed moves were given: a rotation is none, and an alias may be several.'
          minimum: 0
        first_mistake:
          type:
          - integer
          - 'null'
          description: |-
            The 0-based index of the first move that did not bring the target one step closer, among
            the names with brackets written out. Failing that, in a solution that is not optimal, it is
            the first rotation that changed the distance.
          minimum: 0
        board:
          $ref: '#/components/schemas/Board'
        pattern:
          $ref: '#/components/schemas/PatternText'
        next_move:
          type:
          - string
          - 'null'
          description: The name of the first move of `remaining`.
        remaining:
          $ref: '#/components/schemas/Solution'
        best:
          $ref: '#/components/schemas/Solution'
  responses:
    BadRequest:
      description: '`malformed_json`: the body is empty, cut short or not JSON.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Bad Request
            status: 400
            code: malformed_json
            detail: 'the body is not JSON: expected value at line 1 column 1'
    Internal:
      description: '`internal`: a fault in the server.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Internal Server Error
            status: 500
            code: internal
            detail: the server failed on this request
    MethodNotAllowed:
      description: '`method_not_allowed`: `Allow` lists the route''s methods.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Method Not Allowed
            status: 405
            code: method_not_allowed
            detail: this route does not take "PUT"
    Overloaded:
      description: '`overloaded`: there is no room now for a large or costly call.'
      headers:
        Retry-After:
          schema:
            type: integer
            format: int32
            minimum: 0
          description: Seconds to wait.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Service Unavailable
            status: 503
            code: overloaded
            detail: 'too many large or costly calls are waiting: send this again later'
    Timeout:
      description: '`timeout`: the body did not arrive in time.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Request Timeout
            status: 408
            code: timeout
            detail: the whole body must arrive within 30s
    TooLarge:
      description: '`too_large`: past a limit on bytes, requests, moves or work.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Content Too Large
            status: 413
            code: too_large
            detail: the limit for a body on this route is 64 KiB (65536 bytes)
    Unprocessable:
      description: '`invalid_request`, `invalid_board`, `invalid_moves` or `unreachable`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unprocessable Content
            status: 422
            code: invalid_board
            detail: 'tile 9 is out of range: tiles run from 1 to 8'
    UnsupportedEncoding:
      description: '`unsupported_encoding`: the body is compressed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unsupported Media Type
            status: 415
            code: unsupported_encoding
            detail: 'Content-Encoding says gzip: send the JSON uncompressed'
security: []
tags:
- name: questions
  description: These refuse unknown and repeated input.
- name: operations
  description: Probes, metrics and this description.
