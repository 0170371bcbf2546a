package dev.forager.trino.internal;

import com.google.common.reflect.Reflection;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;

/** Steps into the calls of Trino's wide interfaces, which have no forwarding classes. */
final class Proxies {
  /** The call as it would have been made. */
  interface Call {
    Object proceed() throws Throwable;
  }

  /** May change the arguments before it proceeds, and the result after. */
  interface Interceptor {
    Object intercept(String method, List<Object> arguments, Call call) throws Throwable;
  }

  private Proxies() {}

  static <T> T around(Class<T> type, T target, Interceptor interceptor) {
    return Reflection.newProxy(
        type,
        (proxy, method, arguments) ->
            interceptor.intercept(
                method.getName(),
                arguments == null ? List.of() : Arrays.asList(arguments),
                () -> {
                  try {
                    return method.invoke(target, arguments);
                  } catch (InvocationTargetException e) {
                    throw e.getCause();
                  }
                }));
  }
}
