package dev.forager.common.internal.hive;

import static java.util.stream.Collectors.toList;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;

/**
 * Reaches the members of Hive's that differ between its versions in name or in return type. A
 * compiled call names the return type too, and so would link with one version alone.
 */
public final class HiveReflection {
  private HiveReflection() {}

  /** Calls the first of the getters that the owner has. */
  public static <T> T get(Object owner, Class<T> type, String... getters) {
    return type.cast(call(owner, Arrays.asList(getters)));
  }

  public static <E> List<E> list(Object owner, Class<E> element, String... getters) {
    Collection<?> found = get(owner, Collection.class, getters);
    return found == null
        ? Collections.emptyList()
        : found.stream().map(element::cast).collect(toList());
  }

  /** The very map, which may be too large to copy for each split. */
  @SuppressWarnings("unchecked") // All versions agree on keys and values.
  public static <K, V> Map<K, V> map(Object owner, String... getters) {
    return get(owner, Map.class, getters);
  }

  public static boolean has(Object owner, String... getters) {
    return find(owner, Arrays.asList(getters), 0).isPresent();
  }

  /** Calls the first of the methods that the owner has with so many parameters. */
  public static Object call(Object owner, List<String> names, Object... arguments) {
    try {
      return find(owner, names, arguments.length)
          .orElseThrow(() -> new NoSuchMethodException(names.toString()))
          .invoke(owner, arguments);
    } catch (InvocationTargetException e) {
      throw new IllegalStateException(e.getCause().getMessage(), e.getCause());
    } catch (ReflectiveOperationException e) {
      throw unknown(owner, e);
    }
  }

  /** Calls the setter if it takes this kind of value. */
  public static void offer(Object owner, String setter, Object value) {
    List<String> names = Collections.singletonList(setter);
    if (find(owner, names, 1)
        .filter(method -> method.getParameterTypes()[0].isInstance(value))
        .isPresent()) {
      call(owner, names, value);
    }
  }

  /** For an owner whose other methods name classes that this Hive may lack. */
  public static <A> void callAlone(Object owner, String name, Class<A> parameter, A argument) {
    try {
      MethodHandles.publicLookup()
          .findVirtual(owner.getClass(), name, MethodType.methodType(void.class, parameter))
          .invoke(owner, argument);
    } catch (ReflectiveOperationException e) {
      throw unknown(owner, e);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  private static Optional<Method> find(Object owner, List<String> names, int parameters) {
    return Arrays.stream(owner.getClass().getMethods())
        .filter(
            method -> names.contains(method.getName()) && method.getParameterCount() == parameters)
        .min(Comparator.comparing(method -> names.indexOf(method.getName())));
  }

  /** Empty if this version has no such constant. */
  static OptionalInt constant(Class<?> owner, String name) {
    try {
      return OptionalInt.of(owner.getField(name).getInt(null));
    } catch (ReflectiveOperationException absent) {
      return OptionalInt.empty();
    }
  }

  public static <T> T field(Object owner, String name, Class<T> type) {
    try {
      return type.cast(accessible(owner, name).get(owner));
    } catch (ReflectiveOperationException e) {
      throw unknown(owner, e);
    }
  }

  public static void setField(Object owner, String name, Object value) {
    try {
      accessible(owner, name).set(owner, value);
    } catch (ReflectiveOperationException e) {
      throw unknown(owner, e);
    }
  }

  /**
   * Replaces each field of a type, in an object and in the wrappers' delegates below it. Versions
   * of Hive wrap their clients in different proxies.
   */
  public static <T> void replaceWithin(
      Object owner, Class<?> wrapped, Class<T> type, UnaryOperator<T> replacement) {
    Object holder =
        Proxy.isProxyClass(owner.getClass()) ? Proxy.getInvocationHandler(owner) : owner;
    for (Field field : fields(holder)) {
      if (field.getType() == type) {
        setField(holder, field.getName(), replacement.apply(field(holder, field.getName(), type)));
      } else if (wrapped.isAssignableFrom(field.getType())) {
        Optional.ofNullable(field(holder, field.getName(), wrapped))
            .ifPresent(delegate -> replaceWithin(delegate, wrapped, type, replacement));
      }
    }
  }

  private static List<Field> fields(Object owner) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
      fields.addAll(Arrays.asList(type.getDeclaredFields()));
    }
    return fields;
  }

  private static Field accessible(Object owner, String name) throws NoSuchFieldException {
    Field field =
        fields(owner).stream()
            .filter(declared -> declared.getName().equals(name))
            .findFirst()
            .orElseThrow(() -> new NoSuchFieldException(name));
    field.setAccessible(true);
    return field;
  }

  private static IllegalStateException unknown(Object owner, ReflectiveOperationException cause) {
    return new IllegalStateException(
        "Forager does not know this version of " + owner.getClass().getName(), cause);
  }
}
