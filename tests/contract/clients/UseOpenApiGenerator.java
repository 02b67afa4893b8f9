import java.util.List;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.QuestionsApi;
import org.openapitools.client.model.ApplyRequest;
import org.openapitools.client.model.Problem;
import org.openapitools.client.model.Question;

/** Calls the server at the given URL through OpenAPI Generator's Java client. */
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

    try {
      api.solve(new Question().target("26845733"));
      throw new AssertionError("a repeated tile was accepted");
    } catch (ApiException error) {
      var problem = client.getObjectMapper().readValue(error.getResponseBody(), Problem.class);
      requireEqual(problem.getCode(), "invalid_board");
    }

    System.out.println("the client solved a board and read an error");
  }

  private static void requireEqual(Object actual, Object expected) {
    if (!expected.equals(actual)) {
      throw new AssertionError(actual + " is not " + expected);
    }
  }
}
