<#list dependencyMap as entry>
<#assign library = entry.getKey()/>
${library.groupId}:${library.artifactId} ${library.version}
<#if (library.organization.name)??>
  By: ${library.organization.name}
</#if>
<#if (library.scm.url)?? || library.url??>
  Source or home: ${(library.scm.url)!library.url}
</#if>
<#list library.licenses as license>
  Licence: ${license.name!""}<#if license.url??>, ${license.url}</#if>
</#list>

</#list>
