package dev.forager.trino.internal;

import static com.google.inject.multibindings.Multibinder.newSetBinder;
import static com.google.inject.multibindings.OptionalBinder.newOptionalBinder;
import static io.trino.plugin.base.Versions.checkStrictSpiVersionMatch;

import com.google.inject.Binder;
import com.google.inject.Scopes;
import io.trino.plugin.base.session.SessionPropertiesProvider;
import io.trino.plugin.hive.HiveConnectorFactory;
import io.trino.plugin.hive.TransactionalMetadataFactory;
import io.trino.plugin.hive.line.JsonPageSourceFactory;
import io.trino.spi.Plugin;
import io.trino.spi.connector.Connector;
import io.trino.spi.connector.ConnectorContext;
import io.trino.spi.connector.ConnectorFactory;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The connector {@code forager}: Trino's Hive connector, with Forager reading its JSON tables. */
public final class ForagerPlugin implements Plugin, ConnectorFactory {
  @Override
  public Iterable<ConnectorFactory> getConnectorFactories() {
    return List.of(this);
  }

  @Override
  public String getName() {
    return "forager";
  }

  @Override
  public Connector create(String catalog, Map<String, String> config, ConnectorContext context) {
    checkStrictSpiVersionMatch(context, new HiveConnectorFactory());
    return HiveConnectorFactory.createConnector(
        catalog,
        config,
        context,
        () -> ForagerPlugin::bind,
        Optional.empty(),
        false,
        Optional.empty());
  }

  private static void bind(Binder binder) {
    // A factory that was only added would come after Trino's own.
    binder
        .bind(JsonPageSourceFactory.class)
        .to(ForagerPageSourceFactory.class)
        .in(Scopes.SINGLETON);
    newSetBinder(binder, SessionPropertiesProvider.class)
        .addBinding()
        .toInstance(() -> SessionSettings.PROPERTIES);
    newOptionalBinder(binder, TransactionalMetadataFactory.class)
        .setBinding()
        .to(MetadataFactory.class)
        .in(Scopes.SINGLETON);
  }
}
