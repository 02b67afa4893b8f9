import java.util.List;
import java.util.Objects;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.QuestionsApi;
import org.openapitools.client.model.ApplyRequest;
import org.openapitools.client.model.Problem;
import org.openapitools.client.model.Question;
import org.openapitools.client.model.Scramble;

/** Calls Magic Squares and a puzzle with goals through OpenAPI Generator's Java client. */
final class UseOpenApiGenerator {
  public static void main(String[] arguments) throws Exception {
    var client = new ApiClient();
    client.updateBaseUri(arguments[0]);
    var api = new QuestionsApi(client);
    var target = List.of(2, 6, 8, 4, 5, 7, 3, 1);

    String moves = api.solve(new Question().target(target)).getMoves();
    requireEqual(moves, "BCABCCB");

    // As sets, all boards would be equal, and this line would not compile.
    List<Integer> board = api.applyMoves(new ApplyRequest().moves(moves)).getBoard();
    requireEqual(board, target);

    requireEqual(drawAndSendBack(api, null).getStart(), List.of(1, 2, 3, 4, 5, 6, 7, 8));
    requireEqual(drawAndSendBack(api, "RRRRGGGG").getStart(), "GRGRRGRG");
    var withGoals = new ApiClient();
    withGoals.updateBaseUri(arguments[1]);
    requireEqual(drawAndSendBack(new QuestionsApi(withGoals), null).getTarget(), null);

    try {
      api.solve(new Question().target("26845733"));
      throw new AssertionError("a repeated tile was accepted");
    } catch (ApiException error) {
      var problem = client.getObjectMapper().readValue(error.getResponseBody(), Problem.class);
      requireEqual(problem.getCode(), "invalid_board");
    }

    System.out.println("the client solved a board, sent drawn ones back and read an error");
  }

  private static Scramble drawAndSendBack(QuestionsApi api, String target) throws ApiException {
    var drawn = api.scramble(4, null, 1L, null, target, null, null).getResults().get(0);
    var question = new Question().start(drawn.getStart()).target(drawn.getTarget());
    requireEqual(api.solve(question).getMoves(), drawn.getMoves());
    return drawn;
  }

  private static void requireEqual(Object actual, Object expected) {
    if (!Objects.equals(actual, expected)) {
      throw new AssertionError(actual + " is not " + expected);
    }
  }
}
