package dev.forager.itests;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.security.HiveAuthenticationProvider;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAuthorizer;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAuthzPluginException;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAuthzSessionContext;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveMetastoreClientFactory;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HivePrivilegeObject;
import org.apache.hadoop.hive.ql.security.authorization.plugin.sqlstd.SQLStdHiveAuthorizerFactory;

/**
 * SQL-standard authorization, with what Ranger adds to it for one user: no row with an id below 2,
 * and a mask on the column named secret.
 */
public final class MaskingAuthorizerFactory extends SQLStdHiveAuthorizerFactory {
  static final String USER = "masked";

  @Override
  public HiveAuthorizer createHiveAuthorizer(
      HiveMetastoreClientFactory clients,
      HiveConf conf,
      HiveAuthenticationProvider user,
      HiveAuthzSessionContext session)
      throws HiveAuthzPluginException {
    HiveAuthorizer standard = super.createHiveAuthorizer(clients, conf, user, session);
    return (HiveAuthorizer)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {HiveAuthorizer.class},
            (proxy, method, arguments) -> {
              try {
                return switch (method.getName()) {
                  case "needTransform" -> USER.equals(user.getUserName());
                  case "applyRowFilterAndColumnMasking" ->
                      ((List<?>) arguments[1])
                          .stream()
                              .map(HivePrivilegeObject.class::cast)
                              .map(MaskingAuthorizerFactory::mask)
                              .toList();
                  default -> method.invoke(standard, arguments);
                };
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            });
  }

  private static HivePrivilegeObject mask(HivePrivilegeObject table) {
    table.setRowFilterExpression("id >= 2");
    table.setCellValueTransformers(
        table.getColumns().stream()
            .map(column -> column.equals("secret") ? "'***'" : column)
            .toList());
    return table;
  }
}
